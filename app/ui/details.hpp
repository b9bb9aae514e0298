#pragma once

#include "app/ui/actions.hpp"
#include "app/ui/object_report.hpp"

namespace sp::app {

/// The inspector's page about one object. A click on a variable or on the state lets the author try another.
class Details {
public:
    /// With the variables of its ancestors and the shared ones. `object` may be none.
    void draw(const World& world, ObjectId object, Actions& actions);

private:
    void drawObject(const World& world, ObjectId object, Actions& actions);
    void drawVariables(const World& world, ObjectId owner, std::string_view title, Actions& actions);
    void drawItems(const World& world, ObjectId owner, const VariableReport& list, Actions& actions);
    /// Makes what has just been drawn open a field for the variable at `address`.
    void offerAssignment(const World& world, ObjectId owner, const std::string& name, expr::Type type, Index address,
                         Actions& actions);

    /// With room to type in, after a NUL.
    std::string typed_;
};

} // namespace sp::app
