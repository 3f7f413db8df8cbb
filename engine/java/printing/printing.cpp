#include "engine/java/printing/printer.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

/// The parameters and the members of the classes in resources/hadoop.
std::set<std::string, std::less<>> surroundingNames(Hook hook) {
    switch (hook) {
    case Hook::Filter:
    case Hook::Mapper: return {"row", "outKey", "outValue"};
    case Hook::Partitioner: return {"key", "value", "numPartitions"};
    case Hook::Combiner:
    case Hook::Reducer: return {"key", "values", "taskContext"};
    default: return {"a", "b"};
    }
}

/// Starts the names of a filter's members, and none of a mapper's, since the two share a class.
constexpr std::string_view filterPrefix = "FILTER_";

std::string asciiName(std::string_view name) {
    const bool plain = std::all_of(name.begin(), name.end(),
                                   [](char c) { return isLetter(c) || isDigit(c) || c == '_' || c == '$'; });
    return plain ? std::string(name) : identifiers({std::string(name)})[0];
}

} // namespace

void refusePrinting(const QString& what, Offset at) {
    fail(fill(Tr::tr("This cannot be exported as Java: %1."), what), at);
}

Printer::Printer(const CheckedHook& checked, Hook hook)
    : checked_(checked), hook_(hook), taken_(surroundingNames(hook)) {
    const Signature& signature = checked.program->signature;
    for (const std::vector<FieldDecl>* side : {&signature.input, &signature.key, &signature.value}) {
        std::vector<std::string> names;
        for (const FieldDecl& field : *side)
            names.push_back(field.name);
        names = identifiers(names);
        for (std::size_t i = 0; i < names.size(); ++i)
            fields_.push_back({names[i], (*side)[i].type});
    }
}

/// A name that neither the code nor its surroundings use.
std::string Printer::freshName(const std::string& wanted) const {
    std::string name = wanted;
    for (int number = 2;
         isReservedInJava(name) || taken_.contains(name) || checked_.declaredNames.contains(name); ++number)
        name = wanted + std::to_string(number);
    return name;
}

Printer::Local& Printer::nameLocal(const Syntax& name) {
    std::string text = asciiName(name.text);
    if (text != name.text || isReservedInJava(text) || taken_.contains(text)) {
        text = freshName(text);
        taken_.insert(text);
    }
    return locals_[&name] = {text};
}

void Printer::nameMember(const Syntax& name) {
    taken_.insert(nameLocal(name).name);
    std::string& text = locals_.at(&name).name;
    if (hook_ == Hook::Filter)
        text = freshName(std::string(filterPrefix) + text);
    else if (hook_ == Hook::Mapper && text.starts_with(filterPrefix))
        text = freshName("MAP_" + text);
    taken_.insert(text);
}

/// State, or the fields of a pasted class. Those never change, and only the constants among them become
/// members.
void Printer::members(const Syntax& declaration, bool isState) {
    for (const Syntax& one : std::span(declaration.children).subspan(2)) {
        const Note& note = noteOn(one[0]);
        if (note.type == Base::Context || note.type == Base::NullWritable)
            continue;
        nameMember(one[0]);
        std::string text = printedName(note.type) + ' ' + locals_.at(&one[0]).name;
        if (hasInitializer(one) || !isState)
            text += " = " + initializer(one);
        if (note.constant || isState)
            printed_.members += (note.constant ? "private static final " : "private ") + text + ";\n";
        else
            line(text + ';');
    }
}

void Printer::body(const Syntax& tree) {
    if (tree.form == Form::Block) {
        sequence(tree.children);
    } else if (tree.form == Form::Members) {
        for (const Syntax& member : tree.children)
            if (member.form == Form::Declaration)
                members(member, false);
        sequence((*checked_.pastedMethod)[4].children);
    } else {
        line("return " + operand(expression(tree)).text + ';');
    }
}

void Printer::needRelease(int release) {
    printed_.release = std::max(printed_.release, release);
}

Printed Printer::print() {
    const auto& [stateTree, bodyTree, cleanupTree] = checked_.trees;
    const Routine* routine = &checked_.program->state;
    try {
        for (const Syntax& declaration : stateTree.children)
            if (declaration.form == Form::Declaration)
                members(declaration, true);
        routine = &checked_.program->body;
        body(bodyTree);
        printed_.body = std::exchange(lines_, {});
        routine = &checked_.program->cleanup;
        sequence(cleanupTree.form == Form::Members ? cleanupTree[0][4].children : cleanupTree.children);
        printed_.cleanup = std::exchange(lines_, {});
    } catch (const Fault& fault) {
        throw routine->errorOf(fault);
    }
    return printed_;
}

Printed print(Hook hook, const Code& code, const Signature& signature) {
    const CheckedHook checked(hook, code, signature);
    return Printer(checked, hook).print();
}

} // namespace shufflescope::java
