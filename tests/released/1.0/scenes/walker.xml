<!-- One sheet, three rows: walking, standing and waving. Click the walker to be greeted. -->
<scene nm="A walk in the hills" w="800" h="600">
  <res id="hills" file="../assets/walker/hills.png"/>
  <res id="cloud" file="../assets/walker/cloud.png"/>
  <res id="walker" file="../assets/walker/walker.png" cols="12" rows="3"/>

  <obj id="hills" res="hills"/>

  <!-- A move with no duration takes no time: it puts the cloud back on the left. -->
  <obj id="far-cloud" res="cloud" x="560" y="40" sx="-0.6" sy="0.6" al="0.7">
    <st id="drift"> <move tx="800" v="0.005"/> <move tx="-170" move="0"/> </st>
  </obj>
  <obj id="near-cloud" res="cloud" x="220" y="70">
    <st id="drift"> <move tx="800" v="0.01"/> <move tx="-170" move="0"/> </st>
  </obj>

  <!-- The feet cover 96 px in 12 frames of 70 ms, so at 0.114 px/ms they do not slip. -->
  <obj id="walker" res="walker" x="160" y="325">
    <st id="walk">
      <init if="sx &lt; 0" move="1"/>
      <draw r="0" ft="70"/>
      <move tx="660" v="0.114" go="stand"/> <move tx="90" v="0.114" go="stand"/>
      <click go="wave"/>
    </st>
    <st id="stand"> <draw r="1" ft="140"/> <time tm="1680" go="turn"/> <click go="wave"/> </st>
    <!-- A negative scale mirrors the picture. -->
    <st id="turn"> <init if="sx &lt; 0" sx="1" go="walk"/> <scale tx="-1" go="walk"/> </st>
    <st id="wave"> <draw r="2" ft="70"/> <time tm="1680" go="walk"/> </st>
  </obj>
</scene>
