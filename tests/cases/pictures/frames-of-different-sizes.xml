<scene w="100" h="40">
  <res id="f" file="../art/texturepacker.json" ft="100"/>
  <obj id="a" res="f" frame="rise"/>
  <obj id="b" x="50" res="f" frame="rise" w="30"/>
  <obj id="watcher"><st id="waiting"><time if="#a.w == 16" tm="0" go="seen"/></st><st id="seen"/></obj>
</scene>
<!--
An object with no w or h takes each frame's size as it comes, and others see it change.
at 90 #a w=40 h=30
at 100 #a w=16 h=16 col=1
at 200 #a w=40 h=30
at 100 #b w=30 h=16
pixel 150 15 15 #ff00ff
pixel 150 17 15 #000000
at 90 #watcher st=waiting
at 250 #watcher st=seen
-->
