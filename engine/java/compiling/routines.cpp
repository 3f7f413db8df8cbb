#include "engine/java/compiling/compiler.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

void findReassigned(const Syntax& syntax, std::set<std::string_view>& names) {
    if (syntax.form == Form::Assignment)
        names.insert(syntax[0].text);
    for (const Syntax& child : syntax.children)
        findReassigned(child, names);
}

bool changesAnElement(const Syntax& syntax) {
    const bool steps = syntax.form == Form::Prefix && syntax[0].text.size() == 2;
    if (steps || syntax.form == Form::Assignment || syntax.form == Form::Postfix)
        if (const Form target = syntax[steps ? 1 : 0].form; target != Form::Name)
            return true;
    return std::ranges::any_of(syntax.children, changesAnElement);
}

} // namespace

Base Compiler::resultType() const {
    if (hook_ == Hook::Filter)
        return Base::Boolean;
    return hook_ == Hook::Mapper || hook_ == Hook::Reducer ? Base::Void : Base::Int;
}

void Compiler::beginRoutine(const Routine& routine, const Syntax& tree) {
    source_ = routine.source;
    reassigned_.clear();
    findReassigned(tree, reassigned_);
    firstOwnVariable_ = variables_.size();
}

std::vector<Variable> Compiler::parameters() {
    const Variable context{"context", constant(Cell::ofWhole(0), Base::Context, nullptr)};
    switch (hook_) {
    case Hook::Filter: return {};
    case Hook::Mapper: return {context};
    case Hook::Partitioner:
        return {{"key", recordAt(Base::Key, 0)},
                {"value", recordAt(Base::Value, 0)},
                {"numPartitions", {partitionCount_ = reader(numPartitionsSlot), Base::Int}, numPartitionsSlot}};
    case Hook::Combiner:
    case Hook::Reducer:
        return {{"key", recordAt(Base::Key, 0)},
                {"values", constant(Cell::ofWhole(0), Base::Values, nullptr)},
                context};
    default: return {{"a", recordAt(Base::Key, 0)}, {"b", recordAt(Base::Key, 1)}};
    }
}

/// Each call makes a class's fields anew, so only those that never change mean what they do in Java.
const Node* Compiler::classFields(const Syntax& members) {
    const bool elementsChange = changesAnElement(members);
    std::vector<const Node*> nodes;
    for (const Syntax& member : members.children) {
        if (member.form != Form::Declaration)
            continue;
        if (!hasModifier(member, "final"))
            refuse(Tr::tr("a class's field that is not final"), member.begin);
        nodes.push_back(declaration(member).node);
        for (const Syntax& one : std::span(member.children).subspan(2)) {
            if (!hasInitializer(one))
                fail(fill(Tr::tr("The final field \"%1\" needs its value here."), excerpt(one[0].text)),
                     one.begin);
            const JavaType type = findVariable(one[0].text)->value.type;
            if (type == Base::Builder || (type.isArray() && elementsChange))
                fail(fill(Tr::tr("On Hadoop, \"%1\" keeps its contents from one call to the next, though it is "
                                 "final. Declare it inside the method or, to keep it, in reduce.state."),
                          excerpt(one[0].text)),
                     one.begin);
        }
    }
    return inOrder(std::move(nodes), true).node;
}

void Compiler::bindParameters(const Syntax& method) {
    std::vector<Variable> given = parameters();
    if (method[2].text == "compareTo") {
        self_ = given[0].value;
        variables_.push_back({.name = "this", .value = *self_, .parameter = given[0].name});
        given.erase(given.begin());
    }
    // Hadoop's map is given the line's offset and its text.
    const std::vector<Syntax>& names = method[3].children;
    if (hook_ == Hook::Mapper && names.size() == 3) {
        const std::vector<FieldDecl>& inputs = fieldsOf(Side::Input);
        const std::size_t count = inputs.size();
        if (count < 3 || inputs[count - 3].name != "line" || inputs[count - 2].name != "file" ||
            inputs[count - 1].name != "offset")
            fail(Tr::tr("map is given the line and its offset, so no field can be named line, file or offset."),
                 method[3].begin);
        for (const std::size_t index : {count - 3, count - 1}) {
            const Operand read =
                field(recordAt(Base::Key, 0), Side::Input, index, names[index == count - 3 ? 1 : 0][1]);
            given.insert(given.begin(), {inputs[index].name, read.retyped({read.type.base, Shape::Writable})});
        }
    }
    if (hook_ == Hook::Reducer && names.size() == 2) {
        variables_.push_back(given.back());
        given.pop_back();
    }
    if (names.size() != given.size())
        fail(fill(Tr::tr("%1 has %2 parameters here, but needs %3."), method[2].text, names.size(),
                  given.size()),
             method[3].begin);
    firstOwnVariable_ = variables_.size();
    for (std::size_t i = 0; i < names.size(); ++i) {
        given[i].value.needsCast = isGeneralType(simpleName(names[i][0]).text);
        declare(names[i][1], given[i].value, given[i].slot);
        variables_.back().parameter = given[i].name;
    }
    if (checked_ != nullptr)
        checked_->pastedMethod = &method;
}

const Node* Compiler::finishBody(const Statement& statements, const Syntax& tree) {
    checkDefiniteAssignment(tree, knownConditions_);
    if (statements.completes && resultType() != Base::Void)
        fail(Tr::tr("Missing return statement: the code can reach its end without returning a value."),
             tree.text.empty() ? tree.begin : tree.end() - 1);
    return statements.node;
}

const Node* Compiler::state(const Syntax& tree) {
    beginRoutine(program_.state, tree);
    for (const Syntax& syntax : tree.children)
        if (syntax.form != Form::Declaration && syntax.text != ";")
            fail(Tr::tr("State holds only declarations, such as int count = 0;"), syntax.begin);
    inState_ = true;
    const Node* const node = sequence(tree.children).node;
    inState_ = false;
    stateVariables_ = variables_.size();
    program_.firstLocal = static_cast<Slot>(program_.slots.size());
    return node;
}

const Node* Compiler::body(const Syntax& tree) {
    beginRoutine(program_.body, tree);
    const std::size_t outer = variables_.size();
    const Node* node = nullptr;
    if (tree.form == Form::Members) {
        const Syntax& method = pastedMethod(tree);
        checkPasted(tree, method);
        const Node* const fields = classFields(tree);
        bindParameters(method);
        const Node* const start = traced(nothing_, method[2].begin);
        node = inOrder({fields, start, finishBody(sequence(method[4].children), method[4])}, false).node;
    } else if (tree.form == Form::Block) {
        for (const Variable& parameter : parameters())
            variables_.push_back(parameter);
        firstOwnVariable_ = variables_.size();
        const Node* const start = traced(nothing_, std::nullopt);
        node = inOrder({start, finishBody(sequence(tree.children), tree)}, false).node;
    } else {
        node = traced(condition(tree).node, tree.begin);
    }
    variables_.resize(outer);
    return node;
}

const Node* Compiler::cleanup(const Syntax& tree) {
    variables_.push_back({"context", constant(Cell::ofWhole(0), Base::Context, nullptr)});
    beginRoutine(program_.cleanup, tree);
    afterValuesLoop_ = false;
    const Syntax* block = &tree;
    if (tree.form == Form::Members) {
        if (tree.size() != 1 || tree[0].form != Form::Method)
            refuse(Tr::tr("a class here: paste one cleanup method"), tree.begin);
        const Syntax& method = tree[0];
        const Syntax& parameters = method[3];
        if (method[2].text != "cleanup" || parameters.size() > 1 ||
            (parameters.size() == 1 && parameters[0][0].text != "Context"))
            fail(Tr::tr("Hadoop would never call this method, because it does not override cleanup(Context)."),
                 method[2].begin);
        for (const Syntax& parameter : parameters.children)
            declare(parameter[1], findVariable("context")->value, {});
        block = &method[4];
    }
    isClass_ = false;
    isPasted_ = tree.form == Form::Members;
    const Node* const node = sequence(block->children).node;
    checkDefiniteAssignment(*block, knownConditions_);
    return node;
}

} // namespace shufflescope::java
