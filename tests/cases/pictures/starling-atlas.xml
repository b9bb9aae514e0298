<scene w="100" h="50"><res id="k" file="../art/starling.xml"/><obj id="a" res="k" frame="ship_blue"/><obj id="b" x="50" res="k" frame="flag.png"/></scene>
<!--
at 0 #a w=14 h=10 col=1
pixel 0 13 9 #0000ff
pixel 0 15 9 #000000
at 0 #b w=36 h=24
pixel 0 53 5 #00ff00
pixel 0 83 19 #00ffff
pixel 0 51 5 #000000
-->
