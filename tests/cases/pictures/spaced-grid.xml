<scene w="40" h="30"><res id="t" file="../art/spaced.png" cols="2" rows="2" margin="1" gap="1"/><obj id="a" res="t" r="1" c1="1" px="0" py="0" sx="10" sy="10"/></scene>
<!--
The gutters are black. Even ten times as large, none of them shows.
at 0 #a w=4 h=3
pixel 0 0 0 #ffff00
pixel 0 39 29 #ffff00
-->
