<!-- The lever gives orders with "set". It and the flag keep an eye on the gate with "if". -->
<scene nm="Castle gate" w="800" h="600">
  <res id="garden" file="../assets/gate/garden.png"/>
  <res id="portcullis" file="../assets/gate/portcullis.png"/>
  <res id="wall" file="../assets/gate/wall.png"/>
  <res id="flame" file="../assets/gate/flame.png" cols="6" ft="90"/>
  <res id="flag" file="../assets/gate/flag.png" cols="6" ft="100"/>
  <res id="lever" file="../assets/gate/lever.png"/>
  <res id="mount" file="../assets/gate/mount.png"/>

  <obj id="garden" res="garden"/>

  <!-- It is winched up slowly, and dropped with a small bounce. -->
  <obj id="gate" res="portcullis" x="300" y="274">
    <st id="shut"/>
    <st id="rising"> <move ty="90" v="0.1" go="open"/> </st>
    <st id="open"/>
    <st id="falling"> <phys ay="1.5" ty="274"/> <phys vy="-0.16" ay="1.5" ty="274" go="shut"/> </st>
  </obj>

  <!-- The wall has a hole for the arch, and hides the rest of the gate. -->
  <obj id="wall" res="wall"/>
  <obj id="left-torch" res="flame" x="176" y="334"/>
  <obj id="right-torch" res="flame" x="584" y="334" c1="5" c2="0"/>

  <!-- A timer with an "if" waits until the condition holds. -->
  <obj id="flag" res="flag" x="604" y="14" px="0" sx="0">
    <st id="furled"> <scale tx="0" tm="300"/> <time if="0" go="flying"/> <if obj="gate" st="open"/> </st>
    <st id="flying"> <scale tx="1" tm="300"/> <time if="#gate.st != 'open'" go="furled"/> </st>
  </obj>

  <!-- A click with an "if" is ignored until then: the lever is locked while the gate moves. -->
  <obj id="lever" res="lever" x="638" y="430" w="44" h="130" py="122" ang="-32">
    <st id="back"> <click if="#gate.st == 'shut'" go="pulling"/> </st>
    <st id="pulling"> <rot ta="32" tm="250" go="forward"/> </st>
    <st id="forward"> <set obj="gate" st="rising"/> <click if="#gate.st == 'open'" go="pushing"/> </st>
    <st id="pushing"> <set/> <set obj="gate" st="falling"/> <rot ta="-32" tm="250" set="1" go="back"/> </st>
  </obj>
  <obj id="mount" res="mount" x="605" y="520"/>
</scene>
