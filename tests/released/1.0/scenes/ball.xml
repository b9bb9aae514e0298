<!-- A ball leaps from drum to drum under gravity, and squashes as it lands. Click to freeze it. -->
<scene nm="Circus ball" w="800" h="600">
  <res id="ring" file="../assets/ball/ring.png"/>
  <res id="shadow" file="../assets/ball/shadow.png"/>
  <res id="ball" file="../assets/ball/ball.png" cols="18" ft="30"/>
  <res id="hoop" file="../assets/ball/hoop.png"/>

  <obj id="ring" res="ring"/>

  <obj id="shadow" res="shadow" y="440">
    <st id="under"> <init x="150" al="1" init="1"/> <init if="#ball.x > 400" x="550"/> </st>
    <st id="gone"> <alpha ta="0" tm="160"/> </st>
  </obj>

  <!-- The pivot is at the bottom, so the ball squashes against the drum. -->
  <obj id="ball" res="ball" x="154" y="362" py="90">
    <st id="land">
      <draw c1="0"/> <set obj="shadow" st="under"/>
      <scale tx="1.35" ty="0.62" tm="70"/> <scale tx="0.88" ty="1.15" tm="80" go="leap"/>
      <click/>
    </st>
    <!-- Each flight ends exactly at the height where it began. From the right, take the second. -->
    <st id="leap">
      <init if="x > 400" res="ball" c1="17" c2="0" phys="1"/>
      <draw if="x &lt; 400" res="ball"/>
      <set obj="shadow" st="gone"/>
      <phys vx="0.4" vy="-1" ay="2" ty="362" go="land"/>
      <phys vx="-0.4" vy="-1" ay="2" ty="362" go="land"/>
      <scale ts="1" tm="300"/> <scale tm="450"/> <scale tx="0.92" ty="1.1" tm="250"/>
      <click/>
    </st>
  </obj>

  <!-- The near half of the hoop comes last, so the ball flies behind it. -->
  <obj id="hoop" res="hoop" x="390" y="50"/>
</scene>
