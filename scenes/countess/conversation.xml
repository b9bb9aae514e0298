<!--
  The talk with Anka. "topic" says which of her lines shows, and is empty while nobody is talking.
  Each line holds the player's answers, and each answer leads to another topic.
-->
<scene>
  <!-- It types itself out afresh each time that it comes up. The answers need not wait for that. -->
  <template id="line" x="290" y="66" w="720" size="21" lh="1.3" color="cream" chars="{t * 0.07}">
    <st id="typing"/>
    <when if="al > 0" go="typing"/>
  </template>

  <template id="answer" x="-4" y="{100 + 52 * rank}" w="728" h="46" corner="10" size="18" align="center" valign="middle"
            fill="{if(over, '#8c2030', '#0006')}" stroke="#e0b86050" color="{if(over, cream, gold)}">
    <var id="rank"/>
    <release> <play res="click"/> </release>
  </template>
  <template id="second-answer" like="answer"> <var id="rank" val="1"/> </template>
  <template id="third-answer"  like="answer"> <var id="rank" val="2"/> </template>

  <template id="conversation" w="1280" h="620" fill="#05060e90" z="12" modal="1" al="{topic != ''}">
    <var id="topic" val="''"/> <var id="acquainted"/>
    <when if="topic == 'proof'" do="acquainted = 1"/>

    <obj id="card" like="card" x="116" y="262" w="1048" h="340">
      <obj id="portrait" x="24" y="24" w="240" h="292" corner="10" fill="#3c5c44 #14201c" clip="1">
        <obj res="anka" x="-90" y="12"/> <obj w="240" h="292" corner="10" stroke="gold" sw="2"/>
      </obj>
      <obj x="290" y="26" size="24" color="gold" text="Anka, the scullery maid"/>

      <obj id="stranger" like="line" al="{topic == 'stranger'}" text="Not a step nearer! I have a ladle, and I know how to use it. Are you one of Thurzó's men?">
        <obj id="first"  like="answer"        text="No. I have come to save what I can before they do."> <click do="topic = 'proof'"/> </obj>
        <obj id="second" like="second-answer" text="I am. Answer me, in the Palatine's name!">           <click do="topic = 'sulk'"/> </obj>
        <obj id="third"  like="third-answer"  text="What are you doing here, all alone?">                <click do="topic = 'fire'"/> </obj>
      </obj>

      <obj id="fire" like="line" al="{topic == 'fire'}" text="Somebody has to keep the fire in. By day the village calls my lady a monster, and by night it comes to the back gate for her cough syrup.">
        <obj id="first"  like="answer"        text="Then help me. I am gathering whatever speaks for her."> <click do="topic = 'proof'"/> </obj>
        <obj id="second" like="second-answer" text="I will leave you to your pot.">                         <click do="topic = ''"/> </obj>
      </obj>

      <obj id="sulk" like="line" al="{topic == 'sulk'}" text="Then I know nothing, I have seen nothing, and I am only here to stir the pot.">
        <obj id="first"  like="answer"        text="Forgive me, that was a lie. I am on your lady's side."> <click do="topic = 'proof'"/> </obj>
        <obj id="second" like="second-answer" text="I will leave you to your pot.">                         <click do="topic = ''"/> </obj>
      </obj>

      <obj id="proof" like="line" al="{topic == 'proof'}" text="Anyone can call himself a friend. My lady had a book of herbs, and cured my fever out of it. A thief would walk past that book. Did you?">
        <obj id="first"  like="answer"        text="I will have a look round.">                 <click do="topic = ''"/> </obj>
        <obj id="second" like="second-answer" text="Here it is, safe and sound." al="{got[5]}"> <click do="topic = 'secret'"/> </obj>
      </obj>

      <!-- The choice that the ending remembers. -->
      <obj id="secret" like="line" al="{topic == 'secret'}" text="Then listen. Her confessor wrote everything down, and hid his book in the crypt, behind the coloured window. I will let you in. Only… what is to become of me?">
        <obj id="first"  like="answer"        text="Be at the postern at dawn. We leave together.">
          <click do="anka_will = 'flee'; topic = 'farewell'"/>
        </obj>
        <obj id="second" like="second-answer" text="Stay, and tell the judges what you have told me.">
          <click do="anka_will = 'testify'; topic = 'farewell'"/>
        </obj>
      </obj>

      <obj id="farewell" like="line" al="{topic == 'farewell'}" text="I will, I swear it. The door is behind the cauldron, by the pillar. There is a candle in the cupboard: it is black as pitch down there.">
        <obj id="first" like="answer" text="Thank you, Anka."> <click do="topic = ''"/> </obj>
      </obj>
    </obj>
  </template>
</scene>
