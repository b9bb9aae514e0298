#include "engine/load/build/companions.hpp"

namespace sp::load {

void checkCompanions(const Node& node, Reporter& reporter) {
    for (const Attribute& attribute : node.attributes) {
        const auto needs = [&](Attr one, Attr other, std::string_view cause) {
            if (node.find(one) == nullptr && node.find(other) == nullptr)
                reporter.error(attribute, cause);
        };
        const Attr attr = attribute.attr();
        if (attr == Attr::Dt && node.tag == Tag::Time)
            needs(Attr::Tm, Attr::Tm, R"(on <time> this is jitter, so it needs "tm" beside it)");
        else if (attr == Attr::Else)
            needs(Attr::If, Attr::P, R"(it needs "if" or "p" beside it)");
        else if (attr == Attr::Restart)
            needs(Attr::Scene, Attr::Scene, R"(it needs "scene" beside it)");
        else if (attr == Attr::Fade)
            needs(Attr::Scene, Attr::Load, R"(it needs "scene" beside it, or "load")");
        else if (node.tag == Tag::Set && (attr == Attr::Obj || attr == Attr::Where))
            needs(Attr::St, Attr::St, R"(it needs "st" beside it, to say which state)");
        else if (node.tag == Tag::Play && isArgument(attr) && attr != Attr::Sound)
            needs(Attr::Sound, Attr::Sound, R"(it needs "res" beside it, to say which sound)");
        else if (node.tag == Tag::Tween && attr == Attr::Var)
            needs(Attr::To, Attr::To, R"(it needs "to" beside it, to say where the variable is going)");
        else if (attr == Attr::To)
            needs(Attr::Var, Attr::Var, R"(it needs "var" beside it, to say which variable)");
    }
}

} // namespace sp::load
