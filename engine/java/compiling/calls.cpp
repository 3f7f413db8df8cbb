#include "engine/java/compiling/compiler.h"
#include "engine/java/library/library.h"
#include "engine/java/library/strings.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

/// The primitive that a Writable's get() or a box's intValue() and the like give.
std::optional<Base> unboxingMethod(std::string_view name, const Operand& object) {
    if (!object.type.isScalar())
        return {};
    if (name == "get")
        return object.type.shape == Shape::Writable ? std::optional(object.type.base) : std::nullopt;
    const std::optional<JavaType> named =
        name.ends_with("Value") ? typeNamed(name.substr(0, name.size() - 5)) : std::nullopt;
    return named && named->isPrimitive() && !object.isWritable() ? std::optional(named->base) : std::nullopt;
}

/// Whether the method does one thing on a Writable, and another on its String or box.
bool dependsOnClass(std::string_view method, JavaType type) {
    if (type.holds(Base::String))
        return method == "compareTo" || method == "hashCode" || method == "charAt";
    return method == "hashCode" && type.base != Base::Int;
}

} // namespace

std::vector<Operand> Compiler::values(const Syntax& list) {
    std::vector<Operand> operands;
    operands.reserve(list.size());
    for (const Syntax& item : list.children)
        operands.push_back(value(item));
    return operands;
}

bool Compiler::namesClass(const Syntax& syntax) const {
    if (syntax.form != Form::Name || findVariable(syntax.text) != nullptr)
        return false;
    if (seesInput_)
        for (const FieldDecl& input : fieldsOf(Side::Input))
            if (input.name == syntax.text)
                return false;
    const bool capital = syntax.text[0] >= 'A' && syntax.text[0] <= 'Z';
    if (capital)
        refuseForeignClass(syntax.text, syntax.begin);
    return capital;
}

Operand Compiler::call(const Syntax& syntax) {
    const Syntax& name = syntax[0];
    if (!isClass_ && (name.text == "emit" || name.text == "write"))
        return outputCall(name, syntax[1], syntax);
    if (self_ && syntax[1].size() == 0 && name.text.starts_with("get"))
        return namedField(*self_, name, true, syntax);
    std::vector<std::string> known;
    if (!isClass_ && (hook_ == Hook::Mapper || hook_ == Hook::Reducer))
        known.emplace_back(hook_ == Hook::Mapper ? "emit" : "write");
    QString hint = suggestion(name.text, known);
    for (const LibraryEntry& entry : numberLibrary())
        if (entry.name == name.text && entry.owner == "Math.")
            hint = fill(Tr::tr("Did you mean \"%1\"?"), std::string(entry.owner).append(entry.name));
    fail(fill(Tr::tr("There is no method \"%1\". %2"), excerpt(name.text), hint), name.begin);
}

Operand Compiler::methodCall(const Syntax& syntax) {
    if (syntax[1].text == "compareBytes")
        refuse(Tr::tr("a raw-byte comparator: paste the compare method that takes two keys"), syntax[1].begin);
    if (namesClass(syntax[0]))
        return staticCall(syntax);
    const Operand object = value(syntax[0]);
    switch (object.type.base) {
    case Base::Key:
    case Base::Value: return recordMethod(object, syntax);
    case Base::Values:
    case Base::Iterator: return iterationMethod(object, syntax);
    case Base::Context:
        if (syntax[1].text != "write")
            refuse(fill(Tr::tr("the context's %1, only its write"), excerpt(syntax[1].text)), syntax[1].begin);
        return outputCall(syntax[1], syntax[2], syntax);
    default: return method(object, argumentsFor(object, syntax), syntax);
    }
}

Operand Compiler::staticCall(const Syntax& syntax) {
    const std::string_view owner = syntax[0].text;
    const std::string_view name = syntax[1].text;
    const std::vector<Operand> arguments = values(syntax[2]);
    const std::optional<JavaType> type = typeNamed(owner);
    noteOn(syntax).onClass = true;
    if (owner == "NullWritable" && name == "get")
        return constant(Cell::ofWhole(0), Base::NullWritable, &syntax);
    if (owner == "String" && name == "format" && !arguments.empty())
        return formatCall(arguments, syntax);
    if (arguments.size() == 1 && type && name == (owner == "String" ? "valueOf" : "toString")) {
        Operand text = asString(type->isScalar() ? assigned(arguments[0], type->base) : arguments[0]);
        text.syntax = &syntax;
        noteOn(syntax).meaning = Meaning::ToText;
        return text;
    }
    if (owner == "String" && name == "join" && arguments.size() > 1 && !arguments[1].type.isArray())
        return libraryCall(
            "String.", syntax[1],
            {arguments[0], arrayOf({arguments.begin() + 1, arguments.end()}, Base::String, syntax)}, false,
            syntax);
    if (owner == "Objects" && name == "equals" && arguments.size() == 2)
        return equality(decayed(arguments[0]), decayed(arguments[1]), syntax);
    if (!type && owner != "Math" && owner != "Objects" && name == "compare" && arguments.size() == 2)
        return helperCall(arguments, syntax);
    return libraryCall(std::string(owner) + '.', syntax[1], arguments, false, syntax);
}

/// The user's own helper, such as IntPair.compare, whose body was not pasted.
Operand Compiler::helperCall(const std::vector<Operand>& arguments, const Syntax& syntax) {
    const std::string helper = std::string(syntax[0].text) + ".compare";
    requireAssumed(helper, Tr::tr("puts the smaller value first"),
                   fill(Tr::tr("%1 puts the smaller first"), excerpt(helper)), syntax.begin);
    const Operand& a = arguments[0];
    const Operand& b = arguments[1];
    if (a.type.isRecord())
        return compareRecords(a, b, syntax);
    JavaType owner(a.type.base, Shape::Boxed);
    if (a.type.isNumber() && b.type.isNumber())
        owner.base = promoted(a.type.base, b.type.base);
    else if (!a.type.isScalar())
        owner.shape = shapeOf(a);
    const Syntax name{.form = Form::Name, .begin = syntax[1].begin, .text = "compareTo"};
    return libraryCall(nameOf(owner), name, {a.loosened(), b.loosened()}, true, syntax);
}

std::vector<Operand> Compiler::argumentsFor(const Operand& object, const Syntax& syntax) {
    const std::size_t fetches = fetches_;
    std::vector<Operand> arguments = values(syntax[2]);
    checkUnchangedSince(fetches, object);
    return arguments;
}

Operand Compiler::method(const Operand& object, std::vector<Operand> arguments, const Syntax& syntax) {
    const Syntax& name = syntax[1];
    const bool isExact = object.typing == Typing::Exact;
    if (object.type.isPrimitive())
        fail(fill(Tr::tr("%1 has the type %2, which has no methods."), excerpt(object.syntax->text),
                  nameOf(object.type)),
             name.begin);
    if (arguments.empty()) {
        std::optional<Operand> same;
        if (name.text == "toString" || (name.text == "get" && object.type.holds(Base::String) && !isExact))
            same = asString(nonNull(object));
        else if (const std::optional<Base> base = unboxingMethod(name.text, object))
            same = scalar(object.loosened(), *base);
        if (same) {
            // A date stays a date for write().
            same->field = name.text == "get" ? object.field : std::nullopt;
            same->syntax = &syntax;
            noteOn(syntax).meaning = same->type == Base::String ? Meaning::ToText : Meaning::Unboxing;
            return sighted(*same);
        }
    }
    if (name.text == "equals" && arguments.size() == 1)
        return equality(nonNull(object), decayed(arguments[0]), syntax);
    if (object.type == Base::Builder && (name.text == "append" || name.text == "insert") && !arguments.empty())
        arguments.back() = asString(arguments.back());

    // A field has the methods of both its Writable and its plain class, as far as the two agree.
    std::string owner = nameOf(object.type);
    if (dependsOnClass(name.text, object.type))
        shapeOf(object);
    else if (!isExact && object.type.holds(Base::String))
        owner = name.text == "getLength" ? "Text" : "String";
    else if (!isExact && name.text == "isNaN")
        owner = "Double";
    if (!isExact && object.type.isScalar())
        std::ranges::transform(arguments, arguments.begin(), &Operand::loosened);
    arguments.insert(arguments.begin(), object);
    return libraryCall(owner, name, std::move(arguments), true, syntax);
}

Operand Compiler::equality(const Operand& a, const Operand& b, const Syntax& syntax) {
    for (const Operand* operand : {&a, &b})
        if (!operand->type.isScalar() && !operand->type.holds(Base::String) && operand->type != Base::Null)
            fail(fill(Tr::tr("equals cannot compare a value of the type %1 here."), nameOf(operand->type)),
                 operand->syntax->begin);
    const auto fitsAnyClass = [](const Operand& operand) {
        return operand.type == Base::Null || (operand.typing == Typing::JobField && operand.type.isScalar());
    };
    const bool sameField = a.unsure != nullptr && a.unsure == b.unsure && a.type.base != Base::Double;
    if (!sameField && !fitsAnyClass(a) && !fitsAnyClass(b)) {
        const bool isWritable = shapeOf(a) == Shape::Writable;
        if (isWritable != (shapeOf(b) == Shape::Writable)) {
            const auto [writable, plain] = isWritable ? std::pair(a.type, b.type) : std::pair(b.type, a.type);
            fail(fill(Tr::tr(
                          "This is always false: Hadoop's %1 never equals Java's %2, whatever they hold. Call "
                          "%3 on the %1 first."),
                      nameOf(writable), nameOf(plain), writable.isScalar() ? "get()" : "toString()"),
                 syntax[1].begin);
        }
        if (isWritable && a.type.base == Base::Double)
            refuse(Tr::tr("equals on a DoubleWritable: compare what get() gives"), syntax[1].begin);
    }
    const bool sameClass = a.type.base == b.type.base;
    noteOn(syntax).meaning = Meaning::Equality;
    return {makeAt(syntax[1].begin,
                   [first = a.node, second = b.node, left = a.type, right = b.type, sameClass](Frame& frame) {
                       const Cell x = first->run(frame);
                       const Cell y = second->run(frame);
                       const bool xNull = left.isNullable() && x.isNull();
                       const bool yNull = right.isNullable() && y.isNull();
                       if (xNull || yNull || !sameClass)
                           return Cell::ofBool(xNull && yNull);
                       if (left.base == Base::Double)
                           return Cell::ofBool(orderedBits(x.real) == orderedBits(y.real));
                       frame.spendOnCopy(std::min(x.size, y.size));
                       return Cell::ofBool(left.base == Base::String ? x.text() == y.text()
                                                                     : x.whole == y.whole);
                   }),
            Base::Boolean, &syntax};
}

Operand Compiler::iterationMethod(const Operand& object, const Syntax& syntax) {
    const Syntax& name = syntax[1];
    const bool isIterator = object.type == Base::Iterator;
    if (syntax[2].size() == 0 && !isIterator && name.text == "iterator")
        return constant(Cell::ofWhole(0), Base::Iterator, &syntax);
    if (syntax[2].size() == 0 && isIterator && name.text == "hasNext")
        return {make([](Frame& frame) { return Cell::ofBool(frame.hasNextValue()); }), Base::Boolean, &syntax};
    if (syntax[2].size() > 0 || !isIterator || name.text != "next")
        fail(fill(Tr::tr("%1 has no method \"%2\". Read the values once, with for (Value v : values)."),
                  nameOf(object.type), excerpt(name.text)),
             name.begin);
    noteFetch();
    noteOn(syntax).meaning = Meaning::Fetch;
    return {make([at = name.begin](Frame& frame) {
                if (!frame.hasNextValue())
                    throwJava("NoSuchElementException", Tr::tr("the group has no more values."), at);
                frame.fetchValue();
                return Cell::ofWhole(0);
            }),
            Base::Value, &syntax};
}

Operand Compiler::creation(const Syntax& syntax) {
    const Syntax& contents = syntax[1];
    const std::optional<JavaType> type =
        declaredType(syntax[0], contents.form != Form::List && contents.form != Form::ArrayValues);
    if (type && type->isArray() && contents.form != Form::List)
        return newArray(contents, *type);
    const bool wrapper = type && (type->shape == Shape::Writable || type->shape == Shape::Boxed);
    if (contents.form != Form::List || contents.size() > 1 ||
        !(wrapper || type == JavaType(Base::String) || type == JavaType(Base::Builder)))
        refuse(fill(QStringLiteral("new %1(…)"), excerpt(syntax[0].text)), syntax.begin);

    Operand first =
        type->isScalar() ? constant(Cell::ofWhole(0), type->base, &syntax) : textConstant("", syntax);
    if (contents.size() == 1) {
        const Operand given = decayed(value(contents[0]));
        if (type->shape == Shape::Boxed && given.type.holds(Base::String))
            return libraryCall(nameOf(*type) + '.', {.begin = syntax.begin, .text = "valueOf"}, {given}, false,
                               syntax);
        if (*type != Base::Builder || !given.type.isWhole()) // A builder's capacity means nothing here.
            first = nonNull(given);
    }
    if (type->isScalar())
        return {assigned(assigned(first, type->base).loosened(), *type).node, *type, &syntax};
    if (*type == Base::String)
        return {assigned(first, *type).node, *type, &syntax};
    if (*type != Base::Builder) {
        const Node* const text = assigned(first.loosened(), *type).node;
        if (first.typing != Typing::Exact || first.isWritable())
            return {text, *type, &syntax};
        return {makeAt(syntax.begin, [text](Frame& frame) { return encodable(frame, text->run(frame)); }),
                *type, &syntax};
    }
    return {arrayOf({asString(first)}, Base::String, syntax).node, Base::Builder, &syntax};
}

Operand Compiler::formatCall(const std::vector<Operand>& arguments, const Syntax& syntax) {
    noteOn(syntax).meaning = Meaning::Format;
    const Node* const format = nonNull(assigned(arguments[0], Base::String)).node;
    std::vector<std::pair<const Node*, JavaType>> parts;
    for (const Operand& given : std::span(arguments).subspan(1)) {
        // To a format, a Writable is no number: it has only its toString.
        const bool isNumber = given.type.isScalar() && shapeOf(given) != Shape::Writable;
        const bool asItIs = isNumber || given.type == Base::Null || given.type == Base::String;
        const Operand part = asItIs ? given : asString(given);
        parts.emplace_back(part.node, part.type);
    }
    return {makeAt(syntax[1].begin,
                   [format, parts](Frame& frame) {
                       const Cell text = format->run(frame);
                       std::vector<FormatArgument> evaluated;
                       evaluated.reserve(parts.size());
                       for (const auto& [node, type] : parts)
                           evaluated.push_back({node->run(frame), type});
                       return formatString(frame, text.text(), evaluated);
                   }),
            Base::String, &syntax};
}

} // namespace shufflescope::java
