<!-- The pendulum drives the hands. Click it to hold it, and again to let it go. -->
<scene nm="Pendulum clock" w="800" h="600">
  <res id="room" file="../assets/clock/room.png"/>
  <res id="head" file="../assets/clock/head.png"/>
  <res id="pendulum" file="../assets/clock/pendulum.png"/>
  <res id="hour" file="../assets/clock/hour.png"/>
  <res id="minute" file="../assets/clock/minute.png"/>
  <res id="second" file="../assets/clock/second.png"/>
  <res id="tail" file="../assets/clock/tail.png"/>

  <var id="seconds" val="10 * 3600 + 8 * 60 + 34"/>  <!-- since midnight -->

  <obj id="room" res="room"/>

  <!-- It turns about the top of its rod. Sine easing is a pendulum's own motion. -->
  <obj id="pendulum" res="pendulum" x="360" y="220" w="80" h="280" px="40" py="2">
    <var id="reach" val="11"/>
    <click go="held"/>
    <st id="rising"> <rot ta="reach" tm="500" ease="out-sine" go="falling"/> </st>
    <st id="falling">
      <init do="reach = if(ang > 0, -11, 11)"/>
      <rot ta="0" tm="500" ease="in-sine" do="seconds += 1" go="rising"/>
    </st>
    <st id="held"> <click go="falling"/> </st>
  </obj>

  <obj id="head" res="head" x="265" y="4" w="270" h="310"/>

  <!-- Braces keep the hands on the time, and "glide" gives each step its little bounce. -->
  <obj id="hour" res="hour" x="388" y="117" w="24" h="110" ang="{seconds / 120}"/>
  <obj id="minute" res="minute" x="388" y="87" w="24" h="170" ang="{seconds / 10}"/>
  <obj id="hand" res="second" x="388" y="87" w="24" h="170" ang="{seconds * 6}" glide="140" ease="out-back"/>

  <obj id="tail" res="tail" x="94" y="388" w="50" h="90" px="22" py="7">
    <st id="swish"> <rot ta="14" tm="700"/> <rot ta="-8" tm="900"/> <rot tm="1500" dt="1200" go="swish"/> </st>
  </obj>
</scene>
