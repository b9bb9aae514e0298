<scene w="40" h="30"><res id="f" file="../art/texturepacker.json" ft="100"/><obj id="a" res="f" frame="roll*"/></scene>
<!--
The second frame that matches is stored rotated.
at 0 #a w=40 h=30 col=0
at 150 #a col=2
pixel 0 4 8 #ff0000
pixel 0 35 23 #00ff00
pixel 0 3 8 #000000
pixel 150 4 8 #0000ff
pixel 150 35 23 #ffffff
-->
