<scene nm="Cellar">
  <res id="sheet" file="../../../assets/lamp/lamp.png" cols="2" ft="70"/>
  <res id="tune" file="../../../assets/sounds/click.wav"/>
  <var id="gold"/>
  <var id="level"/>
  <var id="twice" val="{2 * level}"/>
  <obj id="lead/er" res="sheet" x="5" w="40" h="40" hit="pixel" color="#8cf" speed="0.37">
    <st id="s">
      <play res="tune" loop="1" vol="0.5"/>
      <spin cx="80" cy="80" da="360" tm="900" spin="0"/>
      <alpha ta="0.2" tm="4000" ease="in-out-sine"/>
      <rot da="rand(5, 9)" tm="130" rot="0"/>
    </st>
  </obj>
  <obj id="ball" count="2" x="i * 50" w="9" h="9" shape="oval" fill="#fff #f00">
    <st id="fall"><phys vx="0.01" ay="0.1" if="y < 140 + 30 * i" go="rise"/><tween w="30" fill="#00f" tm="2500"/></st>
    <st id="rise"><phys vy="-0.1"/><time tm="1" if="level > 80" go="fall"/></st>
  </obj>
  <obj x="{#'lead/er'.x * 0.3 + 7}" y="{#ball[0].y}" text="{twice}" align="center"/>
  <obj id="tail" y="{#ball[1].y}" color="{if(level > 20, '#9bf', '#446')}" glide="900" ease="out-quad"/>
  <obj id="meter" w="99" h="99" z="-1" al="{if(over, 1, 0.5)}">
    <var id="word" val="'x'"/>
    <var id="loud" val="{upper(word)}"/>
    <when if="level > 10" do="gold += 1; word += 'y'"/>
    <st id="s">
      <tween var="level" to="100" tm="3000"/>
      <time tm="50"/><time tm="1" if="0" do="gold += 100"/>
      <if time="0" x="<0"/>
      <click click="1" pause="0"/><click do="gold += 10"/>
      <enter do="gold += 1"/>
      <when if="t > 20" do="gold += 2"/>
    </st>
  </obj>
  <obj id="paused" x="200" w="9" h="9"><move dy="90" tm="9000"/><click/></obj>
  <obj><key code="S" save="1"/><key code="B" do="gold += 1000" scene="hall.xml"/></obj>
</scene>
