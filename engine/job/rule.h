#pragma once

#include <variant>

namespace shufflescope {

/// Accessors for the settings of a stage, whose member `rule` is a variant that holds a form or Java.
template <class Spec, class Form, class Java>
struct RuleAccess {
    bool isJava() const { return std::holds_alternative<Java>(static_cast<const Spec&>(*this).rule); }

    /// For reading. If the rule is of another kind, these give the default form and empty Java.
    const Form& form() const { return heldOrDefault<Form>(); }
    const Java& java() const { return heldOrDefault<Java>(); }

    /// For changing. A rule of another kind is first replaced by the default form or by empty Java.
    Form& editForm() { return hold<Form>(); }
    Java& editJava() { return hold<Java>(); }

    bool operator==(const RuleAccess&) const = default;

private:
    template <class Kind>
    const Kind& heldOrDefault() const {
        static const Kind unset{};
        const Kind* held = std::get_if<Kind>(&static_cast<const Spec&>(*this).rule);
        return held ? *held : unset;
    }

    template <class Kind>
    Kind& hold() {
        auto& rule = static_cast<Spec&>(*this).rule;
        Kind* held = std::get_if<Kind>(&rule);
        return held ? *held : rule.template emplace<Kind>();
    }
};

} // namespace shufflescope
