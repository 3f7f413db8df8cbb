#include "engine/java/compiler.h"
#include "engine/java/library.h"
#include "engine/java/strings.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

constexpr JavaType textType{Base::String, Shape::Writable};

/// The class whose methods a value has. A primitive has its wrapper's, since it may have come from a getter.
std::string classOf(JavaType type) {
    return nameOf(type.isPrimitive() ? JavaType(type.base, Shape::Boxed) : type);
}

std::optional<Base> unboxingMethod(std::string_view name, JavaType type) {
    if (name == "get" && type.isScalar())
        return type.base;
    const std::optional<JavaType> named =
        name.ends_with("Value") ? typeNamed(name.substr(0, name.size() - 5)) : std::nullopt;
    return named && named->isPrimitive() && type.isScalar() ? std::optional(named->base) : std::nullopt;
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
    if (hook_ == Hook::Filter || hook_ == Hook::Mapper)
        for (const FieldDecl& input : fieldsOf(Side::Input))
            if (input.name == syntax.text)
                return false;
    const bool capital = syntax.text[0] >= 'A' && syntax.text[0] <= 'Z';
    if (capital)
        refuseForeignClass(syntax);
    return capital;
}

Operand Compiler::call(const Syntax& syntax) {
    const Syntax& name = syntax[0];
    if (name.text == "emit" || name.text == "write")
        return outputCall(name, syntax[1], syntax);
    if (self_ && syntax[1].size() == 0 && name.text.starts_with("get"))
        return namedField(*self_, name, true, syntax);
    std::vector<std::string> known;
    if (hook_ == Hook::Mapper || hook_ == Hook::Reducer)
        known.emplace_back(hook_ == Hook::Mapper ? "emit" : "write");
    for (const LibraryEntry& entry : numberLibrary())
        if (entry.name == name.text && entry.owner.ends_with('.'))
            known.push_back(std::string(entry.owner).append(entry.name));
    fail(fill(Tr::tr("There is no method \"%1\". %2"), excerpt(name.text), suggestion(name.text, known))
             .trimmed(),
         name.begin);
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
    default: return method(object, syntax);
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
    // The user's own helper, such as IntPair.compare, whose body was not pasted.
    if (!type && owner != "Math" && name == "compare" && arguments.size() == 2)
        return arguments[0].type.isRecord() ? compareRecords(arguments[0], arguments[1], syntax)
                                            : compareScalars(arguments[0], arguments[1], syntax);
    return libraryCall(std::string(owner) + '.', syntax[1], arguments, false, syntax);
}

Operand Compiler::method(const Operand& object, const Syntax& syntax) {
    const Syntax& name = syntax[1];
    std::vector<Operand> arguments = values(syntax[2]);
    if (arguments.empty()) {
        std::optional<Operand> same;
        if (name.text == "toString" || (name.text == "get" && object.type.holds(Base::String)))
            same = asString(nonNull(object));
        else if (const std::optional<Base> base = unboxingMethod(name.text, object.type))
            same = scalar(object, *base);
        if (same) {
            // A date stays a date for write().
            same->field = name.text == "get" ? object.field : std::nullopt;
            same->syntax = &syntax;
            noteOn(syntax).meaning = same->type == Base::String ? Meaning::ToText : Meaning::Unboxing;
            return sighted(*same);
        }
    }
    if (name.text == "equals" && arguments.size() == 1)
        return equality(nonNull(object), decayed(arguments[0]), syntax, object.field.has_value());
    if (object.type == Base::Builder && (name.text == "append" || name.text == "insert") && !arguments.empty())
        arguments.back() = asString(arguments.back());

    // A text field can stand for a Text or a String, so each takes the other's methods.
    std::string owner = classOf(object.type);
    if (object.type.holds(Base::String) && name.text != "compareTo" && name.text != "hashCode")
        owner = name.text == "getLength" ? "Text" : "String";
    else if (name.text == "isNaN" && object.type.holds(Base::Double))
        owner = "Double";
    arguments.insert(arguments.begin(), object);
    return libraryCall(owner, name, std::move(arguments), true, syntax);
}

Operand Compiler::compareScalars(const Operand& a, const Operand& b, const Syntax& syntax) {
    const bool numbers = a.type.isNumber() && b.type.isNumber();
    const Syntax name{.form = Form::Name, .begin = syntax[1].begin, .text = "compareTo"};
    return libraryCall(classOf(numbers ? promoted(a.type.base, b.type.base) : a.type), name, {a, b}, true,
                       syntax);
}

Operand Compiler::equality(const Operand& a, const Operand& b, const Syntax& syntax, bool onField) {
    for (const Operand* operand : {&a, &b})
        if (!operand->type.isScalar() && !operand->type.holds(Base::String) && operand->type != Base::Null)
            fail(fill(Tr::tr("equals cannot compare a value of the type %1 here."), nameOf(operand->type)),
                 operand->syntax->begin);
    // A Text never equals a String. A field may be either in the user's own class.
    const bool sameClass = a.type.base == b.type.base &&
                           (onField || a.field || b.field || (a.type == textType) == (b.type == textType));
    noteOn(syntax).meaning = sameClass ? Meaning::Equality : Meaning::UnlikeEquality;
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
    if (*type != Base::Builder)
        return {assigned(first, *type).node, *type, &syntax};
    return {arrayOf({asString(first)}, Base::String, syntax).node, Base::Builder, &syntax};
}

Operand Compiler::formatCall(const std::vector<Operand>& arguments, const Syntax& syntax) {
    noteOn(syntax).meaning = Meaning::Format;
    const Node* const format = nonNull(assigned(arguments[0], Base::String)).node;
    std::vector<std::pair<const Node*, JavaType>> parts;
    for (const Operand& given : std::span(arguments).subspan(1)) {
        const bool asItIs = given.type.isScalar() || given.type == Base::Null || given.type == Base::String;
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
