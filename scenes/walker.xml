<!-- One sheet, three rows: walking, standing and waving. Click the walker to be greeted. -->
<scene nm="A walk in the hills" w="800" h="600">
  <res id="hills" file="../assets/walker/hills.png"/>
  <res id="cloud" file="../assets/walker/cloud.png"/>
  <res id="walker" file="../assets/walker/walker.png" cols="12" rows="3"/>

  <obj id="hills" res="hills"/>

  <!-- Small clouds are far off, so slow. A move with no duration takes no time: it puts one back on the left. -->
  <template id="cloud" res="cloud"> <st id="drift"> <move tx="800" v="0.01 * sy"/> <move tx="-170" go="drift"/> </st> </template>
  <obj like="cloud" x="560" y="40" sx="-0.6" sy="0.6" al="0.7"/>
  <obj like="cloud" x="220" y="70"/>

  <!-- The feet cover 96 px in 12 frames of 70 ms, so at 0.114 px/ms they do not slip. A negative "sx" mirrors him. -->
  <obj id="walker" res="walker" x="160" y="325">
    <click if="st != 'wave'" go="wave"/>
    <st id="walk">  <draw r="0" ft="70"/>  <move tx="if(sx > 0, 660, 90)" v="0.114" go="stand"/> </st>
    <st id="stand"> <draw r="1" ft="140"/> <time tm="1680" go="walk"> <init sx="-sx"/> </time> </st>
    <st id="wave">  <draw r="2" ft="70"/>  <time tm="1680" go="walk"/> </st>
  </obj>
</scene>
