#include "engine/java/compiling/compiler.h"
#include "engine/java/library/library.h"
#include "engine/java/library/pattern.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

bool takes(JavaType parameter, JavaType given) {
    if (parameter.isNumber())
        return given.isNumber() && widens(given.base, parameter.base);
    if (parameter.isArray())
        return given == parameter;
    return given.holds(parameter == Base::Regex ? Base::String : parameter.base);
}

bool fits(const LibraryEntry& entry, const std::vector<Operand>& arguments) {
    for (std::size_t i = 0; i < mostParameters; ++i)
        if (i < arguments.size() ? !takes(entry.parameters[i], arguments[i].type)
                                 : entry.parameters[i] != Base::Void)
            return false;
    return arguments.size() <= mostParameters;
}

template <std::size_t Count>
auto calling(LibraryFunction function, const std::array<const Node*, mostParameters>& nodes) {
    return [=](Frame& frame) {
        std::array<Cell, Count> cells;
        for (std::size_t i = 0; i < Count; ++i)
            cells[i] = nodes[i]->run(frame);
        return function(frame, cells.data());
    };
}

} // namespace

Operand Compiler::libraryCall(std::string_view owner, const Syntax& name, std::vector<Operand> arguments,
                              bool onObject, const Syntax& syntax) {
    for (Operand& argument : arguments)
        argument = decayed(argument);
    std::vector<std::string> known;
    if (onObject)
        known = {"equals", "toString"};
    for (const std::span<const LibraryEntry> library : {stringLibrary(), numberLibrary()})
        for (const LibraryEntry& entry : library) {
            if (entry.owner != owner)
                continue;
            if (entry.name == name.text && fits(entry, arguments))
                return invoke(entry, arguments, syntax);
            known.emplace_back(entry.name);
        }

    const std::string qualified = std::string(owner).append(onObject ? "." : "").append(name.text);
    if (std::find(known.begin(), known.end(), name.text) == known.end())
        fail(fill(Tr::tr("A job's Java has no method %1. %2"), excerpt(qualified), suggestion(name.text, known))
                 .trimmed(),
             name.begin);
    std::vector<std::string> types;
    for (const Operand& argument : std::span(arguments).subspan(onObject ? 1 : 0))
        types.push_back(
            nameOf(argument.field && argument.type.isScalar() ? argument.type.base : argument.type));
    fail(fill(Tr::tr("%1 cannot take (%2)."), qualified, excerpt(join(types, ", "))), name.begin);
}

Operand Compiler::invoke(const LibraryEntry& entry, const std::vector<Operand>& arguments,
                         const Syntax& syntax) {
    noteOn(syntax).meaning = Meaning::Library;
    noteOn(syntax).entry = &entry;
    std::array<const Node*, mostParameters> nodes{};
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        // The table has only bases, but a method of Text or Integer takes an object of that class.
        const std::optional<JavaType> owner = typeNamed(entry.owner);
        const JavaType parameter = owner && entry.parameters[i] == owner->base ? *owner : entry.parameters[i];
        nodes[i] =
            (parameter == Base::Regex ? regex(arguments[i]) : nonNull(assigned(arguments[i], parameter))).node;
    }
    const Offset at = syntax[1].begin;
    const Node* node = nullptr;
    if (arguments.size() == 1)
        node = makeAt(at, calling<1>(entry.function, nodes));
    else if (arguments.size() == 2)
        node = makeAt(at, calling<2>(entry.function, nodes));
    else
        node = makeAt(at, calling<3>(entry.function, nodes));
    return {node, entry.result, &syntax};
}

Operand Compiler::regex(const Operand& source) {
    if (!source.constant || source.constant->isNull())
        return nonNull(source);
    const std::string_view text = source.constant->text();
    try {
        std::shared_ptr<const Pattern>& pattern = program_.patterns[std::string(text)];
        if (!pattern)
            pattern = std::make_shared<const Pattern>(text);
        return constant({.pattern = pattern.get(), .flags = Cell::Present | Cell::Compiled}, Base::Regex,
                        source.syntax);
    } catch (const Fault& fault) {
        fail(fault.cause, source.syntax->begin);
    }
}

} // namespace shufflescope::java
