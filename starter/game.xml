<!-- Play this with: scene-player game.xml
     Leave it playing as you edit: each save shows at once. F1 lists the keys, and F12 looks inside. -->
<scene nm="The hungry hedgehog" game="starter" w="800" h="600" bg="#bfe6f5"
       xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="scene.xsd">

  <!-- Pictures and sounds. The hedgehog's picture has two frames, side by side. -->
  <res id="orchard" file="art/orchard.png"/>
  <res id="apple" file="art/apple.png"/>
  <res id="hedgehog" file="art/hedgehog.png" cols="2"/>
  <res id="thud" file="sounds/thud.wav"/>
  <res id="yum" file="sounds/yum.wav"/>

  <!-- The numbers that the game keeps. -->
  <var id="eaten" val="0"/>
  <var id="goal" val="3"/>

  <!-- Objects. Each is drawn over those before it. -->
  <obj id="orchard" res="orchard"/>

  <obj id="hedgehog" res="hedgehog" x="530" y="410">
    <st id="hungry"> <draw c1="0"/> </st>
    <st id="happy">
      <draw c1="1"/>
      <play res="yum"/>
      <scale ts="1.15" tm="150" ease="out-quad"/>
      <scale ts="1" tm="450" ease="out-bounce" go="hungry"/>
    </st>
  </obj>

  <!-- What every apple does. It is always in one of these states, and "go" leads to another. -->
  <template id="apple" res="apple">
    <st id="hanging"> <click go="falling"/> </st>
    <st id="falling"> <move ty="470" tm="400" ease="in-quad" go="lying"> <play res="thud"/> </move> </st>
    <st id="lying">
      <drag/>
      <drop obj="hedgehog" do="eaten += 1" go="gone"> <set obj="hedgehog" st="happy"/> </drop>
      <drop go="falling"/>
    </st>
    <st id="gone"> <scale ts="0" tm="200"/> </st>
  </template>

  <obj id="apple1" like="apple" x="110" y="220"/>
  <obj id="apple2" like="apple" x="220" y="140"/>
  <obj id="apple3" like="apple" x="340" y="200"/>

  <!-- Add your own things here. -->

  <!-- What is in braces is kept current. -->
  <obj id="score" x="20" y="16" w="210" h="44" corner="22" fill="#fffaf0" color="#5b3d34" align="center" valign="middle"
       text="Apples: {eaten} of {goal}"/>
  <obj id="help" y="570" w="800" size="18" align="center" outline="#1d4024" text="Click an apple, then drag it to the hedgehog."/>

  <obj id="ending" x="220" y="190" w="360" h="190" corner="24" fill="#fffaf0" shadow="0 10 30 #0005"
       al="{eaten >= goal}" glide="400">
    <obj y="34" w="360" size="40" align="center" color="#5b3d34" text="Full at last!"/>
    <obj id="again" x="90" y="110" w="180" h="50" corner="25" fill="{if(over, '#ee5140', '#c9362f')}"
         align="center" valign="middle" text="Play again">
      <click scene="game.xml" restart="1" fade="400"/>
    </obj>
  </obj>
</scene>
