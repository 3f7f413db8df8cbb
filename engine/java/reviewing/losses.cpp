#include "engine/java/reviewing/outline.h"

namespace shufflescope::java {
namespace {

constexpr std::size_t mostLosses = 32;
constexpr std::size_t mostMixed = 8;

bool isRelation(const Syntax& syntax) {
    return isBinary(syntax, {"<", ">", "<=", ">=", "==", "!="});
}

/// What one side of a comparison stands in for: the x of `(int) x` or of `x.hashCode()`.
struct Original {
    LossKind kind;
    const Syntax* syntax;
    bool isObject = false;
};

class LossFinder {
public:
    explicit LossFinder(const HookCode& code) : code_(code), outline_(code) { visit(outline_.body()); }

    std::vector<Loss> losses;

private:
    void visit(const Syntax& syntax) {
        if (losses.size() == mostLosses || addComparison(syntax) || addDifference(syntax) || addCast(syntax))
            return;
        for (const Syntax& child : syntax.children)
            visit(child);
    }

    bool add(LossKind kind, const Syntax& syntax, std::string exact) {
        const Edit mend = replacing(syntax, std::move(exact));
        if (!compiles({code_.hook, {edited(code_.code.body, {mend})}, code_.signature}))
            return false;
        losses.push_back({kind, lineAt(code_.code.body, syntax.begin), std::string(syntax.text), mend});
        return true;
    }

    /// Two casts or two hash codes, compared in any way but by subtraction.
    bool addComparison(const Syntax& syntax) {
        if (isRelation(syntax))
            return addOriginals(syntax, syntax[0], syntax[2], ' ' + std::string(syntax[1].text) + " 0");
        if (isCallOf(syntax, {"compare"}) && syntax[2].size() == 2)
            return addOriginals(syntax, syntax[2][0], syntax[2][1]);
        return isCallOf(syntax, {"compareTo"}) && syntax[2].size() == 1 &&
               addOriginals(syntax, syntax[0], syntax[2][0]);
    }

    bool addOriginals(const Syntax& whole, const Syntax& left, const Syntax& right,
                      const std::string& suffix = {}) {
        if (const std::optional<std::string> order = unmixed(left, right))
            return add(LossKind::HashCodes, whole, *order + suffix);
        const std::optional<Original> a = originalOf(left);
        const std::optional<Original> b = originalOf(right);
        if (!a || !b || a->kind != b->kind || isComparedItself(*a->syntax))
            return false;
        return add(a->kind, whole, orderOf(*a, *b) + suffix);
    }

    std::string orderOf(const Original& a, const Original& b) const {
        const std::string_view second = withoutParentheses(*b.syntax).text;
        return a.isObject ? std::string(a.syntax->text).append(".compareTo(").append(second).append(")")
                          : comparing(typeOf(*a.syntax).base, withoutParentheses(*a.syntax).text, second);
    }

    /// The things that a sum such as `31 * k.hashCode() + n` mixes, in order.
    void collectMixed(const Syntax& side, std::vector<Original>& parts) const {
        const Syntax& syntax = outline_.resolved(side);
        if (parts.size() > mostMixed || constantOf(syntax))
            return;
        if (isBinary(syntax, {"+", "*", "^"})) {
            collectMixed(syntax[0], parts);
            collectMixed(syntax[2], parts);
        } else {
            parts.push_back(isCallOf(syntax, {"hashCode"}) ? originalOf(syntax).value()
                                                           : Original{LossKind::Wraps, &syntax});
        }
    }

    /// For two hash codes that are mixed by hand, a comparison of their parts, one after another.
    std::optional<std::string> unmixed(const Syntax& left, const Syntax& right) const {
        std::vector<Original> a;
        std::vector<Original> b;
        collectMixed(left, a);
        collectMixed(right, b);
        const auto hash = std::ranges::find(a, LossKind::HashCodes, &Original::kind);
        if (a.size() < 2 || a.size() > mostMixed ||
            !std::ranges::equal(a, b, {}, &Original::kind, &Original::kind) || hash == a.end() ||
            isComparedItself(*hash->syntax))
            return std::nullopt;
        std::string order = "(";
        for (std::size_t i = 0; i + 1 < a.size(); ++i)
            order.append(orderOf(a[i], b[i])).append(" != 0 ? ").append(orderOf(a[i], b[i])).append(" : ");
        return order + orderOf(a.back(), b.back()) + ')';
    }

    /// A subtraction of which only the sign counts, with the casts and the scaling around it.
    bool addDifference(const Syntax& syntax) {
        if (!typeOf(syntax).isPrimitive() || outline_.noteOn(syntax).constant)
            return false;
        const Syntax* difference = &syntax;
        bool divided = false;
        while (difference != nullptr && !isBinary(*difference, {"-"})) {
            divided = divided || isBinary(*difference, {"/"});
            difference = insideOfSameSign(*difference);
        }
        if (difference == nullptr || !onlySignCounts(syntax))
            return false;
        if (addOriginals(syntax, (*difference)[0], (*difference)[2]))
            return true;
        const Base type = typeOf(*difference).base;
        if (type == Base::Double && !typeOf(syntax).isWhole())
            return false;
        return add(type == Base::Double || divided ? LossKind::DropsFraction : LossKind::Wraps, syntax,
                   comparing(type, (*difference)[0].text, (*difference)[2].text));
    }

    /// Any other number that is narrowed, and of which only the sign counts.
    bool addCast(const Syntax& syntax) {
        const Syntax* const wide = narrowedBy(syntax);
        if (wide == nullptr || isCallOf(outline_.resolved(*wide), {"signum"}) || !onlySignCounts(syntax))
            return false;
        const bool real = typeOf(*wide).base == Base::Double;
        const Syntax& number = isCallOf(*wide, {"round"}) ? (*wide)[2][0] : withoutParentheses(*wide);
        const bool hasFraction = real || typeOf(number).base == Base::Double;
        return add(hasFraction ? LossKind::DropsFraction : LossKind::Wraps, syntax,
                   std::string(hasFraction ? "(int) Math.signum(" : "Long.signum(").append(number.text) + ')');
    }

    JavaType typeOf(const Syntax& syntax) const { return outline_.noteOn(syntax).type; }

    std::optional<double> constantOf(const Syntax& syntax) const {
        const Note& note = outline_.noteOn(syntax);
        if (!note.constant || !note.type.isNumber())
            return std::nullopt;
        return note.type.isWhole() ? static_cast<double>(note.constant->whole) : note.constant->real;
    }

    /// The number that a cast or intValue() narrows. Null for other syntax.
    const Syntax* narrowedBy(const Syntax& syntax) const {
        if (syntax.form != Form::Cast && !isCallOf(syntax, {"intValue", "longValue", "shortValue"}))
            return nullptr;
        const Syntax& wide = syntax[syntax.form == Form::Cast ? 1 : 0];
        const bool narrows = typeOf(wide).isNumber() && typeOf(syntax).isWhole() &&
                             !widens(typeOf(wide).base, typeOf(syntax).base);
        return narrows && !constantOf(wide) ? &wide : nullptr;
    }

    /// The operand whose sign an expression would have, if it lost nothing. Null if there is none.
    const Syntax* insideOfSameSign(const Syntax& syntax) const {
        if (syntax.form == Form::Parentheses || isCallOf(syntax, {"intValue", "longValue"}))
            return &syntax[0];
        if (syntax.form == Form::Cast)
            return &syntax[1];
        if (isCallOf(syntax, {"round", "valueOf"}) && syntax[2].size() == 1)
            return &syntax[2][0];
        if (isBinary(syntax, {"*", "/"}) && constantOf(syntax[2]).value_or(0) > 0)
            return &syntax[0];
        return isBinary(syntax, {"*"}) && constantOf(syntax[0]).value_or(0) > 0 ? &syntax[2] : nullptr;
    }

    std::optional<Original> originalOf(const Syntax& side) const {
        const Syntax& syntax = outline_.resolved(side);
        if (isCallOf(syntax, {"valueOf", "abs"}) && syntax[2].size() == 1) {
            const std::optional<Original> inner = originalOf(syntax[2][0]);
            return syntax[1].text == "valueOf" || (inner && inner->kind == LossKind::HashCodes) ? inner
                                                                                                : std::nullopt;
        }
        if (isCallOf(syntax, {"hashCode"})) {
            const bool onObject = syntax[2].size() == 0;
            return Original{LossKind::HashCodes, onObject ? &syntax[0] : &syntax[2][0], onObject};
        }
        const Syntax* const wide = narrowedBy(syntax);
        if (wide == nullptr)
            return syntax.form == Form::Cast ? originalOf(syntax[1]) : std::nullopt;
        // Whoever divides or rounds first means to compare whole ranges.
        const Syntax& number = outline_.resolved(*wide);
        if (isBinary(number, {"/", "%", ">>", ">>>", "&"}) ||
            isCallOf(number, {"floor", "ceil", "round", "rint"}))
            return std::nullopt;
        return Original{typeOf(*wide).isWhole() ? LossKind::Wraps : LossKind::DropsFraction, wide};
    }

    /// Whether the code also compares the thing itself, so that its stand-in is only a first step.
    bool isComparedItself(const Syntax& original) const {
        const auto isIt = [&](const Syntax& syntax) {
            return syntax.text == withoutParentheses(original).text;
        };
        return std::ranges::any_of(nodesIn(outline_.body()), [&](const Syntax* node) {
            if (isRelation(*node))
                return (isIt((*node)[0]) || isIt((*node)[2])) && !outline_.noteOn((*node)[0]).constant &&
                       !outline_.noteOn((*node)[2]).constant;
            return isCallOf(*node, {"compare", "compareTo"}) &&
                   (isIt((*node)[0]) || std::ranges::any_of((*node)[2].children, isIt));
        });
    }

    bool onlySignCounts(const Syntax& syntax) {
        followed_.clear();
        return isUsedAsSign(syntax);
    }

    bool isUsedAsSign(const Syntax& syntax) {
        const Syntax& parent = outline_.parentOf(syntax);
        const bool isFirst = &syntax == parent.children.data();
        switch (parent.form) {
        case Form::Return:
        case Form::Evaluation: return true;
        case Form::Parentheses:
        case Form::Cast: return isUsedAsSign(parent);
        case Form::Prefix: return parent[0].text == "-" && isUsedAsSign(parent);
        case Form::Conditional: return !isFirst && isUsedAsSign(parent);
        case Form::MethodCall: return isCallOf(parent, {"intValue", "longValue"}) && isUsedAsSign(parent);
        case Form::Variable: return holdsOnlySign(&parent[0]);
        case Form::Binary:
            return isRelation(parent) ? constantOf(parent[isFirst ? 2 : 0]) == 0.0
                                      : isBinary(parent, {"*"}) && isUsedAsSign(parent);
        case Form::Assignment:
            return (parent[1].text == "=" || parent[1].text == "*=") &&
                   holdsOnlySign(outline_.noteOn(parent[0]).declared) && isUsedAsSign(parent);
        case Form::List: {
            const Syntax& call = outline_.parentOf(parent);
            if (isCallOf(call, {"compare"}) && parent.size() == 2)
                return constantOf(parent[isFirst ? 1 : 0]) == 0.0;
            return isCallOf(call, {"signum"}) || (isCallOf(call, {"round", "valueOf"}) && isUsedAsSign(call));
        }
        default: return false;
        }
    }

    bool holdsOnlySign(const Syntax* declared) {
        if (declared == nullptr)
            return false;
        return !followed_.insert(declared).second ||
               std::ranges::all_of(outline_.usesOf(*declared),
                                   [this](const Syntax* use) { return isUsedAsSign(*use); });
    }

    const HookCode& code_;
    const Outline outline_;
    std::set<const Syntax*> followed_; ///< The variables whose uses have been looked at.
};

} // namespace

std::vector<Loss> possibleLosses(const HookCode& comparator) {
    return LossFinder(comparator).losses;
}

std::string withoutLosses(const std::string& body, std::span<const Loss> losses) {
    std::vector<Edit> mends(losses.size());
    std::ranges::transform(losses, mends.begin(), &Loss::mend);
    return edited(body, mends);
}

} // namespace shufflescope::java
