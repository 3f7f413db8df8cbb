#include "engine/java/compiling/compiler.h"

namespace shufflescope::java {

Compiler::Compiler(Program& program, Hook hook, bool recording, CheckedHook* checked)
    : program_(program), hook_(hook == Hook::Combiner ? Hook::Reducer : hook),
      combines_(hook == Hook::Combiner), recording_(recording), checked_(checked) {
    seesInput_ = hook == Hook::Filter || hook == Hook::Mapper;
    // Recording takes no slots of its own, so both forms of a routine lay them out alike.
    program_.slots.assign(numPartitionsSlot + 1, Cell());
    nothing_ = make([](Frame&) { return Cell(); });
}

const Node* Compiler::keep(std::unique_ptr<const Node> node) {
    return program_.nodes.emplace_back(std::move(node)).get();
}

Slot Compiler::newSlot(Cell first) {
    program_.slots.push_back(first);
    return static_cast<Slot>(program_.slots.size() - 1);
}

const Node* Compiler::reader(Slot slot) {
    return keep(std::make_unique<Node>(slot));
}

Operand Compiler::constant(Cell value, JavaType type, const Syntax* syntax) {
    return {.node = reader(newSlot(value)), .type = type, .syntax = syntax, .constant = value};
}

Operand Compiler::textConstant(std::string text, const Syntax& syntax) {
    return constant(Cell::ofText(program_.texts.emplace_back(std::move(text))), Base::String, &syntax);
}

Operand Compiler::folded(const Operand& result, bool operandsAreConstant) {
    if (!operandsAreConstant || !result.type.isPrimitive())
        return result;
    Frame frame;
    frame.slots = program_.slots.data();
    try {
        return constant(result.node->run(frame), result.type, result.syntax);
    } catch (const Fault&) {
        return result; // As in Java, 1 / 0 fails only when it runs.
    }
}

const Variable* Compiler::findVariable(std::string_view name) const {
    for (auto variable = variables_.rbegin(); variable != variables_.rend(); ++variable)
        if (variable->name == name)
            return &*variable;
    return nullptr;
}

void Compiler::declare(const Syntax& name, const Operand& value, std::optional<Slot> slot) {
    if (name.text == "true" || name.text == "false" || name.text == "null" || name.text == "this")
        fail(fill(Tr::tr("\"%1\" cannot be a variable's name."), name.text), name.begin);
    // A local may hide state, as it hides a field in Java, and a parameter that the code did not name itself.
    const Variable* earlier = findVariable(name.text);
    if (earlier != nullptr && earlier >= variables_.data() + firstOwnVariable_)
        fail(fill(Tr::tr("The variable \"%1\" is already declared."), excerpt(name.text)), name.begin);
    variables_.push_back({name.text, value, slot, &name, {}, fetches_, exits_.size()});
    noteOn(name).type = value.type;
    noteOn(name).constant = value.constant;
    if (checked_ != nullptr)
        checked_->declaredNames.insert(name.text);
}

Slot Compiler::declareSlot(const Syntax& name, JavaType type, bool isFinal) {
    const Slot slot = newSlot();
    declare(name, {.node = reader(slot), .type = type}, isFinal ? std::nullopt : std::optional(slot));
    return slot;
}

Note& Compiler::noteOn(const Syntax& syntax) {
    return checked_ != nullptr ? checked_->notes[&syntax] : unwantedNote_;
}

void Compiler::noteVariable(const Syntax& syntax, const Variable& variable) {
    Note& note = noteOn(syntax);
    note.type = variable.value.type;
    note.declared = variable.declared;
    note.parameter =
        variable.declared == nullptr && variable.parameter.empty() ? variable.name : variable.parameter;
    if (variable.value.field)
        note.meaning = Meaning::Field;
}

} // namespace shufflescope::java
