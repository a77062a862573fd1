## The private panel and its keys

panel-type-hint = Tap a button, or type: { $example }
panel-cost = { $cost } { $budget }
panel-pick-path = Tap the arrows to lay your path, or type a cell.
panel-pick-cell = Move the frame with the arrows, or type a cell.
panel-pick = { $what }?
panel-pick-one = Which one?
panel-plan = { $path } · { $cost }
panel-go = Go · { $cost }
panel-go-free = Go
panel-aim = To a cell
panel-pick-column = Which column? Or just type the cell.
panel-pick-row = Which cell?
panel-other-column = Another column
panel-other-cell = Another cell
panel-check-throw = Check the map. The arrows move your aim.
panel-out-of-reach = It reaches no farther that way.
panel-belt = Belt
panel-more = More
panel-back = Back
panel-details = Details
panel-night = Your clock is stopped for the night. It runs again
panel-proof = Proof of fair dice
panel-unfold = Tap to unfold.
panel-hashes = The battle’s hashes:
panel-rest = That’s all
panel-leave-out = Leave it out
panel-nobody = Nobody
panel-heading = Tap one of the buttons that this heading names.
panel-too-soon = The buttons have just changed. Tap again if you meant this one.
panel-costs = Costs: { $gauges }
panel-you = { $name } (you)
panel-cancel = Cancel
panel-as-is = As is
panel-no-path = Tap an arrow first.
panel-map-legend = # wall · + barrier · ~ out of sight · ? last seen · * your path · X the frame
panel-edge = That is the edge of the map.

## Typed orders

panel-order-dropped = Things have changed, so the rest of the order is dropped: “{ $words }”.
panel-order-taken = Order taken.
panel-no-battle = You have no battle under way, so there is nothing to order. Open one with /battle, or see /help.
panel-said = Your team has heard you.

## Rulebooks and results

panel-which-rules = Which rules would you like to read?
panel-other-rules = Other rules
panel-not-rated = This battle is not rated.
