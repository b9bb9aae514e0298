#pragma once

#include "engine/sim/run/context.hpp"

// Writing properties: once, as `init` does, or on behalf of a live value or a tween.
namespace sp {

/// The starting values of an `obj`, an `init` or a `draw`. Throws expr::Error.
void setProperties(Context& context, ObjectId object, Range arguments);
/// Sets one that is not of the pose or the picture, and ends whatever was driving it.
void setByHand(Context& context, ObjectId object, Property property, double value);
/// A `fill` that is given without `fill2` is one plain colour.
void endShading(Context& context, ObjectId object, PropertySet given);

/// Puts the object's pivot straight below the centre of its circle. Throws expr::Error.
void hang(Context& context, ObjectId object);

/// Makes a property or a variable follow an expression, from its present `value`.
void bindLiveValue(Context& context, BindingId id, Index live, double value);

/// What a binding drives, as it is kept now.
double storedValue(const WorldState& world, const Binding& binding);

/// Takes a property or a variable along a ramp to `target`.
void bindTween(Context& context, BindingId id, const Ramp& ramp, double target);

/// Writes a value to where the binding's property or variable is kept. Throws expr::Error for a frame that is not
/// there.
void showValue(Context& context, Binding& binding, double value, Change change);
/// The same for a property that is not of the pose or the picture.
void showLook(Context& context, Binding& binding, double value, Change change);
/// The same with what its readers get at this instant. Not for a picture or a string.
void showPresentValue(Context& context, BindingId id);
/// The same for all such properties of an object, before a process reads them from there.
void showPlacingBindings(Context& context, ObjectId object);

/// Ends a binding, leaving the value where it has got to.
void releaseBinding(Context& context, BindingId id);
/// A process or a drag is about to change this channel, so it is live no longer.
inline void releaseChannel(Context& context, ObjectId object, Channel channel) {
    if (context.world.bindings.driven(object).has(propertyOf(channel)))
        releaseBinding(context, context.world.bindings.of(object, propertyOf(channel)));
}

} // namespace sp
