<res id="b" file="../art/aseprite.json"/>
<obj id="a" res="b" frame="Loop"/> <obj id="b" res="b" frame="Animation 2"/> <obj id="c" res="b" frame="Loop" ft="10"/>
<!--
The first three frames last 500 ms. The first tag is ping-pong over 0..2, and the second is 1..2 reversed.
at 0 #a w=16 col=0
at 1100 #a col=2
at 1600 #a col=1
at 2100 #a col=0
at 0 #b col=2
at 600 #b col=1
at 30 #c col=1
-->
