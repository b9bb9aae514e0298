<!-- Random timers: "dt" spreads a duration and "p" is a chance. Every seed gives another night. -->
<scene nm="Fireflies" w="800" h="600">
  <res id="pond" file="../assets/fireflies/pond.png"/>
  <res id="meteor" file="../assets/fireflies/meteor.png"/>
  <res id="owl" file="../assets/fireflies/owl.png" cols="2"/>
  <res id="fly" file="../assets/fireflies/firefly.png"/>

  <obj id="pond" res="pond"/>

  <!-- Every two seconds, one chance in four. When "p" fails, the next timer starts. -->
  <obj id="meteor" res="meteor" ang="20" al="0">
    <st id="wait"> <time tm="2000" p="0.25" go="fall"/> <time time="0"/> </st>
    <st id="fall">
      <init x="230" y="70"/> <move dx="330" dy="120" tm="800"/>
      <alpha ta="1" tm="200"/> <alpha ta="0" tm="600" go="wait"/>
    </st>
  </obj>

  <obj id="owl" res="owl" x="130" y="126">
    <st id="awake"> <draw c1="0"/> <time tm="3000" dt="2500" go="blink"/> </st>
    <st id="blink"> <draw c1="1"/> <time tm="180" go="awake"/> </st>
  </obj>

  <!-- Each one shines, fades, rests and lights again as it circles. They differ in luck:
       every object has a random stream of its own. -->
  <obj id="fly1" res="fly" x="150" y="330" cx="230" cy="400" sx="-1" sy="1"> <st id="glow">
    <alpha tm="1200" dt="1200"/> <alpha ta="0.05" tm="700"/> <alpha tm="900" dt="800"/> <alpha ta="1" tm="300" alpha="0"/>
    <spin da="120" tm="4000" dt="2000" spin="0"/>
  </st> </obj>
  <obj id="fly2" res="fly" x="300" y="250" cx="310" cy="330" sx="0.7" sy="0.7"> <st id="glow">
    <alpha tm="1200" dt="1200"/> <alpha ta="0.05" tm="700"/> <alpha tm="900" dt="800"/> <alpha ta="1" tm="300" alpha="0"/>
    <spin da="-120" tm="4000" dt="2000" spin="0"/>
  </st> </obj>
  <obj id="fly3" res="fly" x="520" y="290" cx="600" cy="300" sx="-0.8" sy="0.8"> <st id="glow">
    <alpha tm="1200" dt="1200"/> <alpha ta="0.05" tm="700"/> <alpha tm="900" dt="800"/> <alpha ta="1" tm="300" alpha="0"/>
    <spin da="120" tm="4000" dt="2000" spin="0"/>
  </st> </obj>
  <obj id="fly4" res="fly" x="620" y="390" cx="620" cy="450" sx="1.1" sy="1.1"> <st id="glow">
    <alpha tm="1200" dt="1200"/> <alpha ta="0.05" tm="700"/> <alpha tm="900" dt="800"/> <alpha ta="1" tm="300" alpha="0"/>
    <spin da="-120" tm="4000" dt="2000" spin="0"/>
  </st> </obj>
  <obj id="fly5" res="fly" x="400" y="400" cx="480" cy="410" sx="-1.2" sy="1.2"> <st id="glow">
    <alpha tm="1200" dt="1200"/> <alpha ta="0.05" tm="700"/> <alpha tm="900" dt="800"/> <alpha ta="1" tm="300" alpha="0"/>
    <spin da="120" tm="4000" dt="2000" spin="0"/>
  </st> </obj>
  <obj id="fly6" res="fly" x="210" y="430" cx="270" cy="440" sx="0.9" sy="0.9"> <st id="glow">
    <alpha tm="1200" dt="1200"/> <alpha ta="0.05" tm="700"/> <alpha tm="900" dt="800"/> <alpha ta="1" tm="300" alpha="0"/>
    <spin da="-120" tm="4000" dt="2000" spin="0"/>
  </st> </obj>
  <obj id="fly7" res="fly" x="600" y="190" cx="650" cy="270" sx="-0.6" sy="0.6"> <st id="glow">
    <alpha tm="1200" dt="1200"/> <alpha ta="0.05" tm="700"/> <alpha tm="900" dt="800"/> <alpha ta="1" tm="300" alpha="0"/>
    <spin da="120" tm="4000" dt="2000" spin="0"/>
  </st> </obj>
  <obj id="fly8" res="fly" x="350" y="330" cx="360" cy="390" sx="0.6" sy="0.6"> <st id="glow">
    <alpha tm="1200" dt="1200"/> <alpha ta="0.05" tm="700"/> <alpha tm="900" dt="800"/> <alpha ta="1" tm="300" alpha="0"/>
    <spin da="-120" tm="4000" dt="2000" spin="0"/>
  </st> </obj>
</scene>
