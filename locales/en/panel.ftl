## The private panel and its keys

panel-type-hint = Tap a button, or type: { $example }
panel-cost = { $cost } { $budget }
panel-pick-path = Tap the arrows to lay your path, step by step.
panel-pick-cell = Move the frame with the arrows.
panel-pick = { $what }?
panel-pick-one = Which one?
panel-plan = { $path } · { $cost }
panel-go = Go · { $cost }
panel-cancel = Cancel
panel-as-is = As is
panel-no-path = Tap an arrow first.
panel-edge = That is the edge of the map.

## Typed orders

panel-order-dropped = Things have changed, so the rest of the order is dropped: “{ $words }”.
panel-order-taken = Order taken.
panel-no-battle = You have no battle under way, so there is nothing to order. Open one with /battle, or see /help.
panel-said = Your team has heard you.
