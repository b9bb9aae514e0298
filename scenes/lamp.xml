<!-- A click lights the lamp or puts it out. Left alone, it burns for eight seconds. -->
<scene nm="Street lamp" w="800" h="600">
  <res id="street" file="../assets/lamp/street.png"/>
  <res id="glow" file="../assets/lamp/glow.png"/>
  <res id="lamp" file="../assets/lamp/lamp.png" cols="2"/>
  <res id="moth" file="../assets/lamp/moth.png" cols="4" ft="50"/>

  <obj id="street" res="street"/>

  <!-- Braces keep a value current, and "glide" takes it there gently. -->
  <obj id="light" al="{if(#lamp.st == 'on', 1, 0)}" glide="250">
    <obj id="glow" res="glow" x="100" al="{0.94 + 0.06 * sin(t * 0.8)}"/>
  </obj>

  <!-- The sheet has two frames: dark and lit. -->
  <obj id="lamp" res="lamp" x="340" y="130">
    <st id="on">  <draw c1="1"/> <click go="off"/> <time tm="8000" go="off"/> </st>
    <st id="off"> <draw c1="0"/> <click go="on"/> </st>
  </obj>

  <!-- Nobody tells the moth: it watches the lamp. Its body bobs as it is carried round. -->
  <obj id="moth" x="480" y="205" cx="400" cy="210" al="0">
    <when if="#lamp.st == 'on'" go="circling"/> <when if="#lamp.st == 'off'" go="away"/>
    <st id="circling"> <alpha ta="1" tm="600"/> <spin r="80" da="360" tm="3200" dt="600" go="circling"/> </st>
    <st id="away"> <alpha ta="0" tm="900"/> <move dx="70" dy="-90" tm="900"/> </st>
    <obj id="body" res="moth" x="-20" y="{7 * sin(t * 0.7) - 16}"/>
  </obj>
</scene>
