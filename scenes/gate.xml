<!-- The lever gives the gate orders with "set". Nobody tells the flag: it watches the gate. -->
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
  <obj id="flag" res="flag" x="604" y="14" px="0" sx="{if(#gate.st == 'open', 1, 0)}" glide="300"/>

  <!-- The first click whose "if" holds is taken. While the gate moves neither does, so the lever is locked. -->
  <obj id="lever" res="lever" x="638" y="430" w="44" h="130" py="122" glide="250"
       ang="{if(#gate.st == 'rising' or #gate.st == 'open', 32, -32)}">
    <click if="#gate.st == 'shut'"> <set obj="gate" st="rising"/> </click>
    <click if="#gate.st == 'open'"> <set obj="gate" st="falling"/> </click>
  </obj>
  <obj id="mount" res="mount" x="605" y="520"/>
</scene>
