<!-- The pendulum drives the hands. Click it to hold it, and again to let it go. -->
<scene nm="Pendulum clock" w="800" h="600">
  <res id="room" file="../assets/clock/room.png"/>
  <res id="head" file="../assets/clock/head.png"/>
  <res id="pendulum" file="../assets/clock/pendulum.png"/>
  <res id="hour" file="../assets/clock/hour.png"/>
  <res id="minute" file="../assets/clock/minute.png"/>
  <res id="second" file="../assets/clock/second.png"/>
  <res id="tail" file="../assets/clock/tail.png"/>

  <obj id="room" res="room"/>

  <!-- It turns about the top of its rod. Each swing is eight steps along a sine wave. -->
  <obj id="pendulum" res="pendulum" x="360" y="220" w="80" h="280" px="40" py="2">
    <st id="left">
      <set obj="hand" st="step"/>
      <rot ta="4.2" tm="125"/> <rot ta="7.8" tm="125"/> <rot ta="10.2" tm="125"/> <rot ta="11" tm="125"/>
      <rot ta="10.2" tm="125"/> <rot ta="7.8" tm="125"/> <rot ta="4.2" tm="125"/> <rot ta="0" tm="125" go="right"/>
      <click go="held"/>
    </st>
    <st id="right">
      <set obj="hand" st="step"/>
      <rot ta="-4.2" tm="125"/> <rot ta="-7.8" tm="125"/> <rot ta="-10.2" tm="125"/> <rot ta="-11" tm="125"/>
      <rot ta="-10.2" tm="125"/> <rot ta="-7.8" tm="125"/> <rot ta="-4.2" tm="125"/> <rot ta="0" tm="125" go="left"/>
      <click go="held"/>
    </st>
    <st id="held"> <click go="falling"/> </st>
    <!-- It falls to the middle and carries on to the far side. -->
    <st id="falling">
      <init if="ang > 0" rot="1"/>
      <rot ta="0" v="0.028" go="left"/> <rot ta="0" v="0.028" go="right"/>
      <click go="held"/>
    </st>
  </obj>

  <obj id="head" res="head" x="265" y="4" w="270" h="310"/>

  <!-- The gear train: each hand steps the next slower one. -->
  <obj id="hour" res="hour" x="388" y="117" w="24" h="110" ang="304">
    <st id="rest"/>
    <st id="step"> <rot da="0.00833333" go="rest"/> </st>
  </obj>
  <obj id="minute" res="minute" x="388" y="87" w="24" h="170" ang="51">
    <st id="rest"/>
    <st id="step"> <set obj="hour" st="step"/> <rot da="0.1" go="rest"/> </st>
  </obj>
  <obj id="hand" res="second" x="388" y="87" w="24" h="170" ang="198">
    <st id="rest"/>
    <st id="step"> <set obj="minute" st="step"/> <rot da="7" tm="60"/> <rot da="-1" tm="60" go="rest"/> </st>
  </obj>

  <obj id="tail" res="tail" x="94" y="388" w="50" h="90" px="22" py="7">
    <st id="swish"> <rot ta="14" tm="700"/> <rot ta="-8" tm="900"/> <rot tm="1500" dt="1200" rot="0"/> </st>
  </obj>
</scene>
