#include "tests/support/generator.hpp"

#include "engine/base/text.hpp"

namespace sp::test {
namespace {

/// Each `$name` stands for one of its alternatives. Only input, and processes that take time, have actions that
/// lead anywhere, so nothing loops without time passing.
const std::map<std::string_view, std::vector<std::string_view>> grammar = {
    {"scene", {R"(<scene>
        <res id="sheet" file="sheet.png" cols="4" rows="2" ft="$duration"/> <res id="ring" file="ring.png" cols="2"/>
        <res id="click" file="click.wav"/> <var id="n" val="$constant"/> <var id="list" count="3"/>
        <var id="word" val="'Zoë'"/> <var id="twice" val="{2 * n % 100}"/> <var id="loud" val="{upper(word)}"/>
        <obj id="lead" w="30" h="30"> $leading </obj>
        <template id="thing" w="$size" h="$size"> $body </template>
        <obj id="a" $start> $body </obj>
        <obj id="b" $start keep="1"> $body <obj id="c" $start> $body </obj> </obj>
        <obj id="d" like="thing" count="3" x="i * 50" y="$constant"/>
        <obj like="thing" cx="80" cy="$constant"/>
        <obj id="label" text="$text"/>
        <obj id="tail" x="{#$object.x + #end.y}" y="{#$object.gy}" w="{abs(#$object.w)}" h="9" $glide/>
        <obj id="end" y="{#$object.y + #label.w}" ang="{count(#d, st == '$name' or x > self.x)}" $glide/>
        <obj z="1e12"><key code="F6" save="1"/><key code="F7" load="1"/></obj>
    </scene>)"}},
    {"start", {R"(x="$constant" y="$constant" w="$size" h="$size" $look)"}},
    {"look",
     {"", R"(res="sheet")", R"(res="ring" hit="pixel")", R"(color="#f80" z="$constant")", R"(px="0" py="0")",
      R"(text="$text" align="center")", R"(ang="$constant" sx="-1")", R"(ang="{$live}" $glide)", R"(speed="$speed")",
      R"(scroll="xy" $figure)", R"(ox="{$live}" clip="1" $figure)", "$figure", R"(layer="1" $figure)",
      R"(res="sheet" c1="{floor(abs(n)) % 4}")", R"(color="{$color}" $glide)"}},
    {"figure",
     {R"(shape="oval" fill="#48f8" shadow="3 3 9 #000")", R"(corner="{abs($live)}" fill="#fff #f00" stroke="#0f0")",
      R"(shape="line" x2="{#lead.x}" y2="9" sw="3")", R"(fill="{$color}" blend="add")",
      R"(fill="#8cf" blend="multiply")"}},
    {"leading",
     {"", R"(<spin cx="80" cy="80" da="360" tm="1700" spin="0"/>)", "<drag/>",
      R"(<move dx="70" tm="400"/><time tm="$duration" init="1" move="0" time="0"/><init/><init x="9"/>)"}},
    {"glide", {"", R"(glide="$duration")", R"(glide="120" ease="out-back")"}},
    {"speed", {"0", "0.37", "2.5", "{floor(abs(n)) % 3}", "{if(over, 0, 1)}"}},
    {"color", {"if(over, '#9bf', '#446')", "mix('#000', '#fff', abs(sin(#lead.x)))"}},
    // Live values read only what is never live itself, or comes before them, so that there is no cycle.
    {"live", {"#lead.x", "mouse.x - 9", "twice", "v % 100", "t / 30 % 100", "20 * over", "len(loud)", "idle % 90"}},
    {"body",
     {R"(<var id="v" val="$constant"/> <st id="s0">$state</st> <st id="s1">$state</st> <st id="s2">$state</st> $always)"}},
    {"always", {"", "", R"(<when if="$condition" go="$name"/>)", R"(<click go="$name">$set</click>)"}},
    {"held",
     {"$set", "$init $draw", R"(<each n="3" as="k"><init do="list[k] = k + v" $guard/></each>)",
      R"(<init $guard>$set</init><set obj="d" where="x > self.x" st="$name"/>)"}},
    {"state", {R"($init $init <draw/> $draw <set/> $set <play/> $play <if>$term$term$term</if> $lists)"}},
    {"lists", {R"(<time tm="$duration" $action/> $command$command$command)", "$lists$command$command", "$lists$input"}},
    {"init",
     {"<init/>", R"(<init $guard x="$value" al="0.7"/>)", R"(<init z="$value" h="$size"/>)",
      R"(<init text="$text" size="$size"/>)", R"(<init ang="$value" sy="0.5" do="$assignment"/>)",
      R"(<init x="{$live}" $glide/>)", R"~(<init w="{abs($live)}" z="{$live}"/>)~", R"(<init speed="$speed"/>)",
      R"(<init al="{$live / 50}" modal="{n > 50}"/>)"}},
    {"draw",
     {R"(<draw res="sheet" r="1" c1="3" c2="0"/>)", R"(<draw res="ring" loop="0"/>)", R"(<draw ft="$duration"/>)"}},
    {"set",
     {R"(<set obj="$object" st="$name"/>)", R"(<set obj="d" where="$condition" st="$name"/>)", R"(<set st="$name"/>)"}},
    {"play",
     {R"(<play res="click" vol="0.5"/>)", R"(<play res="click" loop="1"/>)", R"(<play res="click" stop="1"/>)"}},
    {"term",
     {R"(<and obj="$object" st="$name"/>)", R"(<or x="> $value"/>)", R"(<or time="0"/>)",
      R"(<and obj="$object"><or al="<1"/><or time="0"/></and>)"}},
    {"command",
     {"<$tween $timing $ease $guard $action/>", "<$tween $timing $ease $action/>", "<$tween $ease $guard/>",
      R"(<$tween v="0.3" $ease/>)", R"(<time $timing if="$condition" else="$name"/>)",
      R"(<move dx="$value" $timing/><move tx="$value" $timing move="0"/>)", R"(<rot da="5" $timing break="1"/>)",
      R"(<phys vx="0.05" ay="0.9" $timing $action/>)", R"(<phys vy="-0.2" ay="2" ty="$value" tm="900"/>)",
      R"(<phys vx="-0.1" ay="1" if="($condition) and y < 150" tm="700"/>)", "$input",
      R"(<when if="$condition" $action/>)", R"(<when if="$condition">$held</when>)", "<time $timing>$held</time>"}},
    {"tween",
     {R"(move tx="$value" ty="$value")", R"(move dx="$value" dy="-7.3")", R"(rot da="$value")", R"(alpha da="-0.4")",
      R"(alpha ta="1")", R"(scale ts="1.7")", R"(scale tx="0" ty="-1")", R"(spin ta="$value" cx="80" cy="80")",
      R"(spin da="-200" r="$size")", R"(tween w="$size" z="$value")", R"(tween var="v" to="$value")"}},
    {"input",
     {"<click/>", "<click $guard $action/>", R"(<click pause="1" init="1"/>)", "<enter $action/><leave $action/>",
      "<release $guard $action/>", R"(<key code="Space" $action/>)", R"(<key code="Space" up="1" $action/>)",
      R"(<drag/><drop obj="$object" $action/><drop/>)", R"(<drag axis="x" $action/>)",
      R"(<click scene="$file" fade="$duration"/>)", R"(<key code="Space" p="0.2" scene="$file" restart="1"/>)",
      R"(<click button="right">$held</click>)", R"(<wheel do="n += mouse.wheel"/>)",
      R"(<typing var="word" max="9" $action/>)", R"(<key code="Space" repeat="1" $action/>)",
      R"(<drag x1="0" x2="90" y2="$size"/>)",
      R"(<click><init speed="1"/></click><tween color="#0f08" speed="2" $timing/>)"}},
    {"action",
     {"", R"(go="$name")", R"(go="$name")", R"(set="1")", R"(init="1" draw="1")", R"(play="1" time="0")",
      R"(do="$assignment")"}},
    {"guard", {"", R"(if="0")", R"(if="$condition")", R"(p="0.5")"}},
    {"timing", {R"(tm="$duration")", R"(tm="$duration" dt="2")", R"~(tm="rand(5, 400)")~"}},
    {"ease",
     {"", "", R"(ease="in-out-sine")", R"(ease="out-bounce")", R"(ease="in-elastic")", R"(ease="out-back")",
      R"~(ease="cubic-bezier(0.3, -1, 0.2, 2)")~"}},
    {"assignment",
     {"n = $value", "v += 1", "list[floor(abs(v)) % 3] = $value", "#$object.v = $value; n -= 1",
      "word = sub(word + n, 1, 6)"}},
    {"condition",
     {"$value > $value", "#$object.st == '$name'", "hover", "t > $duration", "overlaps(#$object)",
      "not ($condition) or v % 2", "rand(0, 1) < 0.1", "over", "idle > $duration", "overlaps(#lead)",
      "count(#d, st == '$name') > 1", "#tail.x > $value", "len(#label.text) > 5"}},
    {"value",
     {"$constant", "$constant", "#$object.x % 150", "n % 150", "mouse.y", "list[1]", "min(dist(#$object), 99)",
      "50 * sin(ang) + w", "atan2(y, x)", "clamp(v, 0, 99)", "twice", "sum(#d, y) % 150", "gx % 150",
      "if(over, 3, sum(list) % 150)"}},
    {"text",
     {"still", "{n} of 8", R"({#a.st}\n{floor(#b.x)})", "{floor(t / 300)}", "{hover} {mouse.x}",
      "{loud + pad(twice, 3)}"}},
    {"constant", {"0", "12.5", "40", "100 / 3", "rand(0, 120)", "20 * shuffle(2, 6)"}},
    {"duration", {"7", "15", "33.333", "100", "250", "900"}},
    {"size", {"20", "45", "90"}},
    {"object", {"a", "b", "b.c", "d[1]", "d[floor(abs(n)) % 3]"}},
    {"name", {"s0", "s1", "s2"}},
    {"event", {"click $size $size right", "wheel $size $size 2", R"(type "é ж")", "key Backspace", "keyup Backspace"}},
    {"file", {"first.xml", "second.xml"}},
};

void expand(std::string_view text, RandomStream& random, std::string& out) {
    for (std::size_t at = text.find('$'); at != std::string_view::npos; at = text.find('$')) {
        out += text.substr(0, at);
        const auto* const end = std::find_if_not(text.begin() + at + 1, text.end(), isWordByte);
        const std::vector<std::string_view>& choices = grammar.at({text.begin() + at + 1, end});
        expand(choices[static_cast<std::size_t>(random.next() * static_cast<double>(choices.size()))], random, out);
        text = {end, text.end()};
    }
    out += text;
}

} // namespace

Game startGenerated(const Folder& folder, Seed seed) {
    RandomStream random(derive(seed, "scene"));
    for (const std::string_view file : grammar.at("file")) {
        std::string scene;
        expand("$scene", random, scene);
        folder.write(file, scene);
    }
    return startFile(folder / "first.xml", seed);
}

std::vector<Input> generatedInputs(Seed seed, Time length) {
    RandomStream random(derive(seed, "input"));
    std::string script;
    for (Time time = 0; time < length; time += 450 * millisecond) {
        script += std::to_string(time / millisecond) + ' ';
        expand("$event\n", random, script);
    }
    std::vector<Input> inputs;
    std::ranges::merge(randomInputs(seed, length, 200 * millisecond, generatedArea), inputsOf(script),
                       std::back_inserter(inputs), {}, &Input::time, &Input::time);
    return inputs;
}

std::vector<Input> savingAt(Time tick, std::span<const Input> inputs) {
    std::vector<Input> until(inputs.begin(), std::ranges::upper_bound(inputs, tick, {}, &Input::time));
    const auto lastOfPointer = std::find_if(until.rbegin(), until.rend(), std::mem_fn(&Input::isOfPointer));
    if (lastOfPointer != until.rend())
        until.push_back({.time = tick, .type = Input::Type::Release, .at = lastOfPointer->at});
    for (const char* const event : {"keyup Space", "keyup Backspace", "key F6", "keyup F6"})
        until.push_back(inputsOf(std::to_string(tick / millisecond) + ' ' + event).front());
    return until;
}

std::vector<Input> loadingAt(Time tick, Time saved, std::span<const Input> inputs) {
    std::vector<Input> rest = inputsOf(std::to_string(tick / millisecond) + " key F7");
    for (Input input : inputs) {
        input.time += tick - saved;
        if (input.time > tick)
            rest.push_back(std::move(input));
    }
    return rest;
}

} // namespace sp::test
