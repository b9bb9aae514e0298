<scene w="500" h="100" bg="#404040">
  <obj w="100" h="100" fill="#f00 #00f"><init fill="#0f0"/></obj>
  <obj x="110" y="10" w="60" h="60" fill="#fff0" shadow="20 20 0 #f00"/>
  <obj x="200" w="100" h="100" shape="oval" clip="1">
    <obj layer="1" blend="screen"><obj w="100" h="100" color="#800000"/></obj>
  </obj>
  <obj x="300" layer="1">
    <obj w="50" h="100" color="#808080"/><obj w="100" h="100" color="#80ff00" blend="multiply"/>
  </obj>
  <obj x="450" y="-10" ang="45"><obj count="2" x="40 * i" w="40" h="40" color="#fff"/></obj>
</scene>
<!--
A plain fill ends a shading. A shadow does not show through its own object. A clip cuts a layer, which blends as a
whole. Where a layer is clear, multiplying paints. Turned tiles meet with no seam.
pixel 0 50 95 #00ff00
pixel 0 150 50 #404040
pixel 0 180 80 #ff0000
pixel 0 250 50 #a04040
pixel 0 205 5 #404040
pixel 0 325 50 #408000
pixel 0 375 50 #80ff00
pixel 0 463 32 #ffffff
pixel 0 464 32 #ffffff
pixel 0 465 32 #ffffff
-->
