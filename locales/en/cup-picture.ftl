## The picture of a bracket or a table

cup-picture-side-main = Winners’ bracket
cup-picture-side-losers = Losers’ bracket
cup-picture-stage =
    { $part ->
       *[main] Round { $round }
        [final] The final
        [reset] The deciding final
        [third] For third place
    }
cup-picture-match = #{ $match }
cup-picture-live = playing now
cup-picture-how =
    { $how ->
       *[walkover] by default
        [both_absent] neither came
        [ruled] by a ruling
    }
cup-picture-bye = a bye
cup-picture-winner-of = winner of #{ $match }
cup-picture-loser-of = loser of #{ $match }
cup-picture-column-points = Points
cup-picture-column-record = W–D–L
cup-picture-column-tiebreak = Tiebreak
cup-picture-ties-swiss = The tiebreak is Buchholz
cup-picture-ties-robin = The tiebreak is Sonneborn–Berger
