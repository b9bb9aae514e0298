<!-- A ball leaps from drum to drum under gravity, and squashes as it lands. Click to freeze it. -->
<scene nm="Circus ball" w="800" h="600">
  <res id="ring" file="../assets/ball/ring.png"/>
  <res id="shadow" file="../assets/ball/shadow.png"/>
  <res id="ball" file="../assets/ball/ball.png" cols="18" ft="30"/>
  <res id="hoop" file="../assets/ball/hoop.png"/>

  <obj id="ring" res="ring"/>

  <!-- Braces keep a value current: the shadow follows the ball, and fades as it rises. -->
  <obj id="shadow" res="shadow" x="{#ball.x - 4}" y="440" al="{1 - (362 - #ball.y) / 60}"/>

  <!-- The pivot is at the bottom, so the ball squashes against the drum. -->
  <obj id="ball" res="ball" x="154" y="362" py="90">
    <var id="way" val="1"/>  <!-- 1 is to the right, -1 to the left -->
    <click/>
    <st id="land"> <draw c1="0"/> <scale tx="1.35" ty="0.62" tm="70"/> <scale tx="0.88" ty="1.15" tm="80" go="leap"/> </st>
    <st id="leap">
      <draw c1="if(way > 0, 0, 17)" c2="if(way > 0, 17, 0)"/>
      <phys vx="0.4 * way" vy="-1" ay="2" ty="362" do="way = -way" go="land"/>
      <scale ts="1" tm="300"/> <scale tm="450"/> <scale tx="0.92" ty="1.1" tm="250"/>
    </st>
  </obj>

  <!-- The near half of the hoop comes last, so the ball flies behind it. -->
  <obj id="hoop" res="hoop" x="390" y="50"/>
</scene>
