<!-- A click lights the lamp or puts it out. Left alone, it burns for eight seconds. -->
<scene nm="Street lamp" w="800" h="600">
  <res id="street" file="../assets/lamp/street.png"/>
  <res id="glow" file="../assets/lamp/glow.png"/>
  <res id="lamp" file="../assets/lamp/lamp.png" cols="2"/>
  <res id="moth" file="../assets/lamp/moth.png" cols="4" ft="50"/>

  <obj id="street" res="street"/>

  <obj id="glow" res="glow" x="100">
    <st id="bright"> <alpha ta="1" tm="200"/> <alpha ta="0.88" tm="250" dt="150" alpha="0"/> </st>
    <st id="dark"> <alpha ta="0" tm="250"/> </st>
  </obj>

  <!-- The sheet has two frames: dark and lit. -->
  <obj id="lamp" res="lamp" x="340" y="130">
    <st id="on">
      <draw c1="1"/> <set obj="glow" st="bright"/>
      <time tm="8000" go="off"/> <click go="off"/>
    </st>
    <st id="off">
      <draw c1="0"/> <set obj="glow" st="dark"/>
      <click go="on"/>
    </st>
  </obj>

  <!-- Nobody tells the moth: it watches the lamp. A spin and a move add up to a wobbly orbit. -->
  <obj id="moth" res="moth" x="460" y="190" cx="400" cy="210" al="0">
    <st id="circling">
      <alpha ta="1" tm="600"/>
      <spin da="360" tm="3200" dt="600" spin="0"/>
      <move dy="-14" tm="260"/> <move dy="14" tm="260" move="0"/>
      <time if="#lamp.st == 'off'" go="away"/>
    </st>
    <st id="away">
      <move dx="70" dy="-90" tm="900"/> <alpha ta="0" tm="900"/>
      <time tm="900" if="#lamp.st == 'on'" init="1" go="circling"/>
      <init/> <init x="460" y="190"/>
    </st>
  </obj>
</scene>
