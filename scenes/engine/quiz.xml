<!-- Four questions, with three answers each. A wrong answer turns red, and the visitor tries again. -->
<scene>
  <obj id="quiz" like="popup" al="{st != 'closed'}">
    <var id="questions" list="'Which stroke drives the crankshaft round?', 'What are the valves doing during compression?',
                              'How many turns does the crankshaft make in one cycle?', 'When does the spark plug fire?'"/>
    <var id="answers" list="'Intake', 'Compression', 'Power',
                            'Both are shut', 'Both are open', 'Only the intake is open',
                            'One', 'Two', 'Four',
                            'As the intake valve opens', 'At the bottom of each stroke', 'Near the end of compression'"/>
    <var id="correct" list="2, 0, 1, 2"/>
    <var id="reasons" list="'Yes. The other three run on the momentum that it leaves.', 'Yes. Otherwise the mixture would escape.',
                            'Yes. Each stroke is half a turn.', 'Yes. The flame needs a moment to spread.'"/>
    <var id="number"/> <var id="score"/> <var id="wrong" count="3"/>

    <st id="closed"/>
    <st id="starting"> <init do="number = 0; score = 0" go="asking"/> </st>
    <st id="asking"> <init> <each n="3" as="k"> <init do="wrong[k] = 0"/> </each> </init> </st>
    <st id="answered"> <init do="score += sum(wrong) == 0"/> </st>
    <st id="next"> <init if="number + 1 &lt; len(questions)" do="number += 1" go="asking" else="finished"/> </st>
    <st id="finished"/>
    <key code="Escape" go="closed"/>

    <obj id="page" al="{#victory.st != 'won'}">
      <obj like="eyebrow" x="28" y="30" text="QUESTION {number + 1} OF {len(questions)}"/>
      <obj x="28" y="60" w="304" size="22" lh="1.3" color="ink" text="{questions[number]}"/>
      <obj id="answer" count="3" x="28" y="166 + i * 64" w="304" h="52" corner="12" size="15" align="center" valign="middle"
           text="{answers[number * 3 + i]}" color="ink" al="{if(wrong[i], 0.55, 1)}" glide="120" sw="1.5"
           fill="{if(chosen, '#14573f', if(hover and not wrong[i], edge, well))}"
           stroke="{if(chosen, '#4fdca4', if(wrong[i], '#ff6f6f', edge))}">
        <var id="chosen" val="{#quiz.st == 'answered' and i == correct[number]}"/>
        <click if="#quiz.st == 'asking' and i == correct[number]"> <set obj="quiz" st="answered"/> </click>
        <click if="#quiz.st == 'asking'" do="wrong[i] = 1"/>
      </obj>
      <obj x="28" y="368" w="304" size="15" lh="1.45" color="{if(#quiz.st == 'answered', '#4fdca4', '#ff9c9c')}"
           text="{if(#quiz.st == 'answered', reasons[number], if(sum(wrong), 'Not quite. Watch the engine, and try again.', ''))}"/>
      <obj id="next" like="button" x="186" y="470" w="146" text="Next">
        <var id="enabled" val="{#quiz.st == 'answered'}"/>
        <st id="pressed"> <set obj="quiz" st="next"/> </st>
      </obj>
    </obj>
    <obj id="result" al="{#victory.st == 'won'}">
      <obj x="100" y="84" w="160" h="160" shape="oval" fill="well" stroke="accent" sw="6" shadow="0 0 50 #ffbe4d55"
           size="44" align="center" valign="middle" color="ink" text="{score} / {len(questions)}"/>
      <obj y="280" w="360" size="26" align="center" color="ink" text="{if(score == len(questions), 'Chief engineer!', 'Well done!')}"/>
      <obj y="324" w="360" size="15" align="center" color="muted" text="You got {score} right at the first try."/>
      <obj like="button" x="186" y="470" w="146" text="Play again"> <st id="pressed"> <set obj="quiz" st="starting"/> </st> </obj>
    </obj>
    <obj like="plainButton" x="28" y="470" w="146" text="Close"> <st id="pressed"> <set obj="quiz" st="closed"/> </st> </obj>
  </obj>

  <!-- It stays won when the quiz closes, so that the result is what fades away. -->
  <obj id="victory">
    <st id="waiting"> <when if="#quiz.st == 'finished'" go="won"/> </st>
    <st id="won"> <when if="#quiz.st == 'asking'" go="waiting"/> </st>
  </obj>
</scene>
