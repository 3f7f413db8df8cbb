#include "engine/java/compiling/compiler.h"
#include "engine/java/library/numbers.h"
#include "engine/java/library/strings.h"

namespace shufflescope::java {
namespace {

template <class Number>
Number numberIn(const Cell& cell) {
    if constexpr (std::is_same_v<Number, double>)
        return cell.real;
    else
        return static_cast<Number>(cell.whole);
}

/// An action that evaluates two operands, in Java's order, and combines them.
template <class Number, class Combine>
auto combining(const Node* left, const Node* right, Combine combine) {
    return [=](Frame& frame) {
        const auto a = numberIn<Number>(left->run(frame));
        const auto result = combine(a, numberIn<Number>(right->run(frame)));
        if constexpr (std::is_same_v<decltype(result), const bool>)
            return Cell::ofBool(result);
        else if constexpr (std::is_same_v<Number, double>)
            return Cell::ofReal(result);
        else
            return Cell::ofWhole(static_cast<std::make_signed_t<Number>>(result));
    };
}

[[noreturn]] void failOnOperands(std::string_view symbol, const Operand& left, const Operand& right,
                                 const Syntax& syntax) {
    const bool strings = left.type.holds(Base::String) && right.type.holds(Base::String);
    const bool ordering = symbol == "<" || symbol == ">" || symbol == "<=" || symbol == ">=";
    fail(strings && ordering
             ? fill(Tr::tr("%1 does not work on Strings. Write a.compareTo(b) %1 0."), symbol)
             : fill(Tr::tr("%1 does not work on %2 and %3."), symbol, nameOf(left.type), nameOf(right.type)),
         syntax[1].begin);
}

} // namespace

template <class Number>
const Node* Compiler::wholeOperation(std::string_view symbol, const Node* left, const Node* right, Offset at) {
    // Unsigned arithmetic wraps as Java's does.
    using Bits = std::make_unsigned_t<Number>;
    constexpr Bits shiftMask = std::numeric_limits<Bits>::digits - 1;
    if (symbol == "<<")
        return make(combining<Bits>(left, right, [](Bits a, Bits b) { return a << (b & shiftMask); }));
    if (symbol == ">>>")
        return make(combining<Bits>(left, right, [](Bits a, Bits b) { return a >> (b & shiftMask); }));
    if (symbol == ">>")
        return make(combining<Number>(left, right, [](Number a, Number b) { return a >> (b & shiftMask); }));
    switch (symbol[0]) {
    case '+': return make(combining<Bits>(left, right, std::plus()));
    case '-': return make(combining<Bits>(left, right, std::minus()));
    case '*': return make(combining<Bits>(left, right, std::multiplies()));
    case '&': return make(combining<Bits>(left, right, std::bit_and()));
    case '|': return make(combining<Bits>(left, right, std::bit_or()));
    case '^': return make(combining<Bits>(left, right, std::bit_xor()));
    case '/':
        return make(combining<Number>(left, right, [at](Number a, Number b) {
            if (b == 0)
                failOnZeroDivisor(at);
            return b == -1 ? static_cast<Number>(negated(a)) : a / b;
        }));
    default:
        return make(combining<Number>(left, right, [at](Number a, Number b) {
            if (b == 0)
                failOnZeroDivisor(at);
            return b == -1 ? 0 : a % b;
        }));
    }
}

const Node* Compiler::realOperation(std::string_view symbol, const Node* left, const Node* right) {
    switch (symbol[0]) {
    case '+': return make(combining<double>(left, right, std::plus()));
    case '-': return make(combining<double>(left, right, std::minus()));
    case '*': return make(combining<double>(left, right, std::multiplies()));
    case '/': return make(combining<double>(left, right, std::divides()));
    default:
        return make([=](Frame& frame) {
            const double a = left->run(frame).real;
            const double b = right->run(frame).real;
            // A remainder takes a step for each bit of the quotient.
            if (std::isfinite(a) && b != 0 && std::abs(a) > std::abs(b))
                frame.spend(static_cast<std::size_t>(std::ilogb(a) - std::ilogb(b)));
            return Cell::ofReal(std::fmod(a, b));
        });
    }
}

template <class Number>
const Node* Compiler::ordering(std::string_view symbol, const Node* left, const Node* right) {
    if (symbol == "==")
        return make(combining<Number>(left, right, std::equal_to()));
    if (symbol == "!=")
        return make(combining<Number>(left, right, std::not_equal_to()));
    if (symbol == "<")
        return make(combining<Number>(left, right, std::less()));
    if (symbol == ">")
        return make(combining<Number>(left, right, std::greater()));
    if (symbol == "<=")
        return make(combining<Number>(left, right, std::less_equal()));
    return make(combining<Number>(left, right, std::greater_equal()));
}

Operand Compiler::prefix(const Syntax& syntax) {
    const std::string_view symbol = syntax[0].text;
    if (symbol.size() == 2)
        return increment(syntax);
    Operand operand;
    if (symbol == "-" && syntax[1].form == Form::Number) {
        const Literal literal = numberLiteral(syntax[1], true);
        operand = constant(literal.value, literal.type, &syntax[1]);
    } else {
        operand = unboxed(value(syntax[1]));
    }
    bool fits = operand.type.isNumber();
    if (symbol == "!")
        fits = operand.type == Base::Boolean;
    else if (symbol == "~")
        fits = operand.type.isWhole();
    if (!fits)
        fail(fill(Tr::tr("%1 does not work on %2."), symbol, nameOf(operand.type)), syntax.begin);

    const Base type = symbol == "!" ? Base::Boolean : promoted(operand.type.base);
    const Node* const node = operand.node;
    const Node* result = node;
    if (symbol == "!")
        result = make([=](Frame& frame) { return Cell::ofBool(node->run(frame).whole == 0); });
    else if (symbol == "~")
        result = make([=](Frame& frame) { return Cell::ofWhole(~node->run(frame).whole); });
    else if (symbol == "-" && type == Base::Double)
        result = make([=](Frame& frame) { return Cell::ofReal(-node->run(frame).real); });
    else if (symbol == "-")
        result =
            make([=](Frame& frame) { return Cell::ofWhole(narrowed(negated(node->run(frame).whole), type)); });
    return folded({result, type, &syntax}, operand.constant.has_value());
}

Operand Compiler::binary(const Syntax& syntax) {
    const std::string_view symbol = syntax[1].text;
    const Operand left = value(syntax[0]);
    const Operand right = value(syntax[2]);
    if (symbol == "<" || symbol == ">" || symbol.ends_with('='))
        return comparison(symbol, sighted(left), sighted(right), syntax);
    if (symbol != "&&" && symbol != "||")
        return operation(symbol, left, right, syntax);

    const Node* const first = scalar(left, Base::Boolean).node;
    const Node* const second = scalar(right, Base::Boolean).node;
    const std::int64_t decisive = symbol == "||" ? 1 : 0;
    return folded({make([=](Frame& frame) {
                       const Cell cell = first->run(frame);
                       return cell.whole == decisive ? cell : second->run(frame);
                   }),
                   Base::Boolean, &syntax},
                  left.constant && right.constant);
}

Operand Compiler::operation(std::string_view symbol, const Operand& left, const Operand& right,
                            const Syntax& syntax) {
    const auto isString = [](const Operand& operand) {
        return operand.type.holds(Base::String) && !operand.isWritable();
    };
    if (symbol == "+" && (isString(left) || isString(right))) {
        const Node* const head = asString(left).node;
        const Node* const tail = asString(right).node;
        return {makeAt(syntax[1].begin,
                       [=](Frame& frame) {
                           const Cell first = head->run(frame);
                           return concatenate(frame, first, tail->run(frame));
                       }),
                Base::String, &syntax};
    }

    const Operand a = unboxed(left);
    const Operand b = unboxed(right);
    const bool shift = symbol.size() > 1;
    const bool bitwise = symbol == "&" || symbol == "|" || symbol == "^";
    const bool logical = bitwise && a.type == Base::Boolean && b.type == Base::Boolean;
    if (!logical &&
        !(shift || bitwise ? a.type.isWhole() && b.type.isWhole() : a.type.isNumber() && b.type.isNumber()))
        failOnOperands(symbol, a, b, syntax);

    const Base type = logical ? Base::Boolean : promoted(a.type.base, shift ? Base::Int : b.type.base);
    const Node* node = nullptr;
    if (type == Base::Double) {
        const Node* const first = scalar(a, type).node;
        node = realOperation(symbol, first, scalar(b, type).node);
    } else if (type == Base::Long) {
        node = wholeOperation<std::int64_t>(symbol, a.node, b.node, syntax[1].begin);
    } else {
        node = wholeOperation<std::int32_t>(symbol, a.node, b.node, syntax[1].begin);
    }
    return folded({node, type, &syntax}, a.constant && b.constant);
}

Operand Compiler::comparison(std::string_view symbol, const Operand& left, const Operand& right,
                             const Syntax& syntax) {
    const bool equality = symbol == "==" || symbol == "!=";
    if (equality && (left.type == Base::Null || right.type == Base::Null ||
                     (!left.type.isScalar() && !right.type.isScalar())))
        return sameObject(symbol == "==", left, right, syntax);
    if (equality && left.type.isNullable() && right.type.isNullable() && shapeOf(left) != Shape::Plain &&
        shapeOf(right) != Shape::Plain)
        fail(fill(Tr::tr("%1 asks whether %2 and %3 are one object, not whether their values are equal. Two "
                         "boxes or Writables can hold the same number and still differ. Compare them with "
                         "equals, or as primitives."),
                  symbol, excerpt(left.syntax->text), excerpt(right.syntax->text)),
             syntax[1].begin);

    const Operand a = unboxed(left);
    const Operand b = unboxed(right);
    if (!(a.type.isNumber() && b.type.isNumber()) && !(equality && a.type == Base::Boolean && b.type == a.type))
        failOnOperands(symbol, a, b, syntax);
    const Node* node = nullptr;
    if (promoted(a.type.base, b.type.base) == Base::Double) {
        const Node* const first = scalar(a, Base::Double).node;
        node = ordering<double>(symbol, first, scalar(b, Base::Double).node);
    } else {
        node = ordering<std::int64_t>(symbol, a.node, b.node);
    }
    return folded({node, Base::Boolean, &syntax}, a.constant && b.constant);
}

Operand Compiler::sameObject(bool wanted, const Operand& left, const Operand& right, const Syntax& syntax) {
    if (left.type == Base::Null || right.type == Base::Null) {
        const Operand& other = left.type == Base::Null ? right : left;
        if (!other.type.isNullable())
            failOnOperands(syntax[1].text, left, right, syntax);
        return {make([=, node = other.node](Frame& frame) {
                    return Cell::ofBool(node->run(frame).isNull() == wanted);
                }),
                Base::Boolean, &syntax};
    }
    if (left.type.base != right.type.base || left.type.isArray() != right.type.isArray())
        failOnOperands(syntax[1].text, left, right, syntax);
    if (left.type.holds(Base::String))
        fail(fill(Tr::tr("%1 asks whether two Strings are one object, not whether their text is the same. "
                         "Write %2a.equals(b)."),
                  syntax[1].text, wanted ? "" : "!"),
             syntax[1].begin);
    return {make([=, first = left.node, second = right.node](Frame& frame) {
                const Cell a = first->run(frame);
                const Cell b = second->run(frame);
                return Cell::ofBool((a.whole == b.whole && a.isNull() == b.isNull()) == wanted);
            }),
            Base::Boolean, &syntax};
}

} // namespace shufflescope::java
