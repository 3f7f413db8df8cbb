#include "engine/java/compiling/compiler.h"
#include "engine/java/library/numbers.h"
#include "engine/java/library/strings.h"

namespace shufflescope::java {
namespace {

[[noreturn]] void failOnType(const Operand& given, JavaType wanted) {
    if (given.isWritable() && wanted.shape != Shape::Writable && wanted.holds(given.type.base))
        fail(fill(Tr::tr("%1 has the type %2, which Java does not turn into %3. Call %4 on it."),
                  excerpt(given.syntax->text), nameOf(given.type), nameOf(wanted),
                  given.type.isScalar() ? "get()" : "toString()"),
             given.syntax->begin);
    const bool castHelps =
        given.type.isNumber() && wanted.isNumber() && !given.isWritable() && wanted.shape != Shape::Writable;
    fail(fill(castHelps ? Tr::tr("%1 has the type %2, which needs a cast to become %3.")
                        : Tr::tr("%1 has the type %2, but %3 is needed here."),
              excerpt(given.syntax->text), nameOf(given.type), nameOf(wanted)),
         given.syntax->begin);
}

bool fitsAsConstant(const Operand& given, Base to) {
    return given.constant && given.type.isWhole() && given.type.base <= Base::Int && to < Base::Int &&
           narrowed(given.constant->whole, to) == given.constant->whole;
}

} // namespace

Operand Compiler::value(const Syntax& syntax) {
    Operand operand = expression(syntax);
    if (operand.type == Base::Void)
        fail(fill(Tr::tr("%1 gives no value."), excerpt(syntax.text)), syntax.begin);
    return operand;
}

Operand Compiler::nonNull(const Operand& operand) {
    if (!operand.type.isNullable() || operand.row)
        return operand;
    const Node* checked = operand.unboxed;
    if (checked == nullptr)
        checked =
            make([node = operand.node, text = operand.syntax->text, at = operand.syntax->begin](Frame& frame) {
                const Cell cell = node->run(frame);
                if (cell.isNull())
                    failOnNull(text, at);
                return cell;
            });
    const bool surelyThere = operand.constant && !operand.constant->isNull();
    if (surelyThere)
        return operand;
    return {.node = checked,
            .type = operand.type,
            .syntax = operand.syntax,
            .typing = operand.typing,
            .unsure = operand.unsure,
            .reused = operand.reused};
}

Operand Compiler::unboxed(const Operand& operand) {
    Operand plain = decayed(operand);
    if (plain.type.isScalar() && !plain.type.isPrimitive()) {
        if (plain.isWritable())
            failOnType(plain, plain.type.base);
        plain = nonNull(plain).retyped(plain.type.base);
    }
    return plain;
}

Operand Compiler::scalar(const Operand& operand, Base to) {
    Operand from = unboxed(operand);
    if (!from.type.isScalar() || (from.type.base == Base::Boolean) != (to == Base::Boolean))
        failOnType(from, to);
    const Node* const node = from.node;
    if (from.type.base == to || (to != Base::Double && widens(from.type.base, to))) {
        from.type = to;
        return from;
    }
    const Node* converted = nullptr;
    if (to == Base::Double)
        converted =
            make([=](Frame& frame) { return Cell::ofReal(static_cast<double>(node->run(frame).whole)); });
    else if (from.type.base != Base::Double)
        converted = make([=](Frame& frame) { return Cell::ofWhole(narrowed(node->run(frame).whole, to)); });
    else
        converted = make([=](Frame& frame) {
            const double number = node->run(frame).real;
            return Cell::ofWhole(to == Base::Long ? saturated<std::int64_t>(number)
                                                  : narrowed(saturated<std::int32_t>(number), to));
        });
    return folded({converted, to, from.syntax}, from.constant.has_value());
}

Operand Compiler::assigned(const Operand& given, JavaType to) {
    Operand from = to.isRecord() ? given : decayed(given);
    if (from.type == to || (from.type == Base::Null && to.isNullable()))
        return from.retyped(to);
    // Java boxes a primitive only as its own class, and converts nothing to or from a Writable.
    const bool otherBox =
        to.shape == Shape::Boxed && from.type.base != to.base && !fitsAsConstant(from, to.base);
    if (from.typing == Typing::Exact && (from.isWritable() || to.shape == Shape::Writable || otherBox))
        failOnType(from, to);
    if (to.isNullable() && !to.isArray() && from.type.isNullable() && from.type.holds(to.base))
        return from.retyped(to);
    const bool widening = from.type.isNumber() && to.isNumber() &&
                          (widens(from.type.base, to.base) || fitsAsConstant(from, to.base));
    if (!widening && !(from.type.holds(Base::Boolean) && to.holds(Base::Boolean)))
        failOnType(from, to);
    const Operand plain = scalar(from, to.base);
    if (to.isPrimitive())
        return plain;
    return {make([node = plain.node](Frame& frame) {
                Cell boxed = node->run(frame);
                boxed.flags = Cell::Present;
                return boxed;
            }),
            to, from.syntax};
}

Operand Compiler::cast(const Syntax& syntax) {
    const std::optional<JavaType> to = declaredType(syntax[0]);
    Operand result = value(syntax[1]);
    const Syntax& name = simpleName(syntax[0]);
    // A cast can unbox and widen, but not unbox and narrow.
    const bool narrowsBox = to && result.type.shape == Shape::Boxed && !widens(result.type.base, to->base);
    if (result.type.isRecord() && (!to || to->shape == Shape::Writable || *to == result.type)) {
        // A key stays a key, whatever the user's job calls its class.
        nameClass(sideOf(result), name.text, name.begin);
        result.needsCast = isGeneralType(name.text);
    } else if (to && !narrowsBox)
        result = to->isPrimitive() ? scalar(result, to->base) : assigned(result, *to);
    else
        fail(fill(Tr::tr("%1 has the type %2, which cannot be cast to %3."), excerpt(syntax[1].text),
                  nameOf(result.type), excerpt(syntax[0].text)),
             syntax.begin);
    result.syntax = &syntax;
    return result;
}

Operand Compiler::asString(const Operand& operand) {
    if (operand.type.isRecord()) {
        requireUsual(operand, "toString", operand.syntax->begin);
        const std::vector<FieldRead> fields = useAllFields(operand);
        return {makeAt(operand.syntax->begin,
                       [fields](Frame& frame) {
                           frame.scratch.clear();
                           for (const FieldRead& field : fields)
                               frame.scratch.append(&field == fields.data() ? "" : "\t")
                                   .append(toString(field.value(frame)));
                           frame.spend(20 * fields.size() + frame.scratch.size() / 16);
                           return frame.heap.copy(frame.scratch);
                       }),
                Base::String, operand.syntax};
    }
    const JavaType type = operand.type;
    if (!type.isScalar() && !type.holds(Base::String) && type != Base::Builder && type != Base::Null)
        failOnType(operand, Base::String);
    if (type.base == Base::String && (operand.field || (operand.constant && !operand.constant->isNull())))
        return {operand.node, Base::String, operand.syntax};
    return {
        makeAt(operand.syntax->begin,
               [node = operand.node, type](Frame& frame) { return stringOf(frame, node->run(frame), type); }),
        Base::String, operand.syntax};
}

Operand Compiler::condition(const Syntax& syntax) {
    Operand test = scalar(value(syntax), Base::Boolean);
    test.syntax = &syntax;
    if (test.constant)
        knownConditions_[&syntax] = test.constant->whole != 0;
    else
        test.node = step(test, syntax.begin, syntax.end());
    return test;
}

} // namespace shufflescope::java
