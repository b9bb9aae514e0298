<!-- Every seed gives another night. Click a firefly, wherever it has got to, and it darts back the way it came. -->
<scene nm="Fireflies" w="800" h="600">
  <res id="pond" file="../assets/fireflies/pond.png"/>
  <res id="meteor" file="../assets/fireflies/meteor.png"/>
  <res id="owl" file="../assets/fireflies/owl.png" cols="2"/>
  <res id="fly" file="../assets/fireflies/firefly.png"/>

  <obj id="pond" res="pond"/>

  <!-- "p" is a chance: every two seconds, one in four. -->
  <obj id="meteor" res="meteor" ang="20" al="0">
    <st id="wait"> <time tm="2000" p="0.25" go="fall" else="wait"/> </st>
    <st id="fall">
      <init x="230" y="70"/> <move dx="330" dy="120" tm="800"/>
      <alpha ta="1" tm="200"/> <alpha ta="0" tm="600" go="wait"/>
    </st>
  </obj>

  <!-- "dt" spreads a duration. -->
  <obj id="owl" res="owl" x="130" y="126">
    <st id="awake"> <draw c1="0"/> <time tm="3000" dt="2500" go="blink"/> </st>
    <st id="blink"> <draw c1="1"/> <time tm="180" go="awake"/> </st>
  </obj>

  <!-- Numbered jumps. Commands with one tag are a list, counted from 0, and spin="1" goes to that list's number 1.
       So two lists can loop at their own pace in one state, and a click can steer both. -->
  <obj id="fly" count="8" res="fly" cx="220 + 60 * i" cy="rand(280, 450)" sx="0.6 + i % 4 * 0.2" sy="0.6 + i % 4 * 0.2">
    <var id="way" val="if(i % 2, 1, -1)"/>
    <st id="circling">
      <spin r="rand(55, 90)" da="rand(0, 360)"/>                        <!-- 0: start anywhere on the circle -->
      <spin da="120 * way" tm="4000" dt="2000" spin="1"/>               <!-- 1: drift, again and again -->
      <spin da="300 * way" tm="900" ease="out-cubic" spin="1"/>         <!-- 2: dart -->
      <alpha ta="1" tm="300"/> <alpha tm="1200" dt="1200"/>             <!-- 0 and 1: light up, and shine -->
      <alpha ta="0.05" tm="700"/> <alpha tm="900" dt="800" alpha="0"/>  <!-- 2 and 3: fade, and rest -->
      <click do="way = -way" spin="2" alpha="0"/>
    </st>
  </obj>

  <obj y="572" w="800" align="center" size="16" text="Click a firefly" color="#cfe6c8"/>
</scene>
