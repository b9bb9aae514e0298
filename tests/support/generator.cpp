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
        <template id="thing" w="$size" h="$size"> $body </template>
        <obj id="a" $start> $body </obj>
        <obj id="b" $start keep="1"> $body <obj id="c" $start> $body </obj> </obj>
        <obj id="d" like="thing" count="3" x="i * 50" y="$constant"/>
        <obj like="thing" cx="80" cy="$constant"/>
        <obj id="label" text="$text"/>
    </scene>)"}},
    {"start", {R"(x="$constant" y="$constant" w="$size" h="$size" $look)"}},
    {"look",
     {"", R"(res="sheet")", R"(res="ring" hit="pixel")", R"(color="#f80" z="$constant")", R"(px="0" py="0")",
      R"(text="$text" align="center")", R"(ang="$constant" sx="-1")"}},
    {"body",
     {R"(<var id="v" val="$constant"/> <st id="s0">$state</st> <st id="s1">$state</st> <st id="s2">$state</st>)"}},
    {"state", {R"($init $init <draw/> $draw <set/> $set <play/> $play <if>$term$term$term</if> $lists)"}},
    {"lists", {R"(<time tm="$duration" $action/> $command$command$command)", "$lists$command$command", "$lists$input"}},
    {"init",
     {"<init/>", R"(<init $guard x="$value" al="0.7"/>)", R"(<init z="$value" h="$size"/>)",
      R"(<init text="$text" size="$size"/>)", R"(<init ang="$value" sy="0.5" do="$assignment"/>)"}},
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
      R"(<phys vx="-0.1" ay="1" if="($condition) and y < 150" tm="700"/>)", "$input"}},
    {"tween",
     {R"(move tx="$value" ty="$value")", R"(move dx="$value" dy="-7.3")", R"(rot da="$value")", R"(alpha da="-0.4")",
      R"(alpha ta="1")", R"(scale ts="1.7")", R"(scale tx="0" ty="-1")", R"(spin ta="$value" cx="80" cy="80")",
      R"(spin da="-200" r="$size")"}},
    {"input",
     {"<click/>", "<click $guard $action/>", R"(<click pause="1" init="1"/>)", "<enter $action/><leave $action/>",
      "<release $guard $action/>", R"(<key code="Space" $action/>)", R"(<key code="Space" up="1" $action/>)",
      R"(<drag/><drop obj="$object" $action/><drop/>)", R"(<drag axis="x" $action/>)", R"(<click scene="$file"/>)",
      R"(<key code="Space" p="0.2" scene="$file" restart="1"/>)"}},
    {"action",
     {"", R"(go="$name")", R"(go="$name")", R"(set="1")", R"(init="1" draw="1")", R"(play="1" time="0")",
      R"(do="$assignment")"}},
    {"guard", {"", R"(if="0")", R"(if="$condition")", R"(p="0.5")"}},
    {"timing", {R"(tm="$duration")", R"(tm="$duration" dt="2")", R"~(tm="rand(5, 400)")~"}},
    {"ease",
     {"", "", R"(ease="in-out-sine")", R"(ease="out-bounce")", R"(ease="in-elastic")", R"(ease="out-back")",
      R"~(ease="cubic-bezier(0.3, -1, 0.2, 2)")~"}},
    {"assignment", {"n = $value", "v += 1", "list[floor(abs(v)) % 3] = $value", "#$object.v = $value; n -= 1"}},
    {"condition",
     {"$value > $value", "#$object.st == '$name'", "hover", "t > $duration", "overlaps(#$object)",
      "not ($condition) or v % 2", "rand(0, 1) < 0.1"}},
    {"value",
     {"$constant", "$constant", "#$object.x % 150", "n % 150", "mouse.y", "list[1]", "min(dist(#$object), 99)",
      "50 * sin(ang) + w", "atan2(y, x)", "clamp(v, 0, 99)"}},
    {"text", {"still", "{n} of 8", R"({#a.st}\n{floor(#b.x)})", "{floor(t / 300)}", "{hover} {mouse.x}"}},
    {"constant", {"0", "12.5", "40", "100 / 3", "rand(0, 120)", "20 * shuffle(2, 6)"}},
    {"duration", {"7", "15", "33.333", "100", "250", "900"}},
    {"size", {"20", "45", "90"}},
    {"object", {"a", "b", "b.c", "d[1]", "d[floor(abs(n)) % 3]"}},
    {"name", {"s0", "s1", "s2"}},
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

} // namespace sp::test
