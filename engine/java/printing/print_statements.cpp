#include "engine/java/printing/printer.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

std::span<const Syntax> childrenFrom(const Syntax& syntax, std::size_t first) {
    return std::span(syntax.children).subspan(first);
}

} // namespace

void Printer::line(const std::string& text) {
    lines_.append(4 * depth_, ' ').append(text) += '\n';
}

bool Printer::statement(const Syntax& syntax) {
    switch (syntax.form) {
    case Form::Block: {
        if (syntax.size() == 0)
            return true;
        line("{");
        const bool completes = indented(syntax);
        line("}");
        return completes;
    }
    case Form::Declaration:
        for (const std::string& text : declarations(syntax))
            line(text + ';');
        return true;
    case Form::If: return branch(syntax);
    case Form::While: return loop(syntax, &syntax[0], syntax[1]);
    case Form::DoWhile: return loop(syntax, &syntax[1], syntax[0]);
    case Form::For: return loop(syntax, syntax[1].size() > 0 ? &syntax[1][0] : nullptr, syntax[3]);
    case Form::ForEach: forEach(syntax); return true;
    case Form::Switch: return switchStatement(syntax);
    case Form::Break:
        jumps_.back().broken = true;
        line("break;");
        return false;
    case Form::Continue:
        std::find_if(jumps_.rbegin(), jumps_.rend(), [](const Jumps& one) { return one.isLoop; })->continued =
            true;
        line("continue;");
        return false;
    case Form::Return:
        line(syntax.size() == 0 ? "return;" : "return " + operand(expression(syntax[0])).text + ';');
        return false;
    default: line(evaluation(syntax[0]) + ';'); return true;
    }
}

bool Printer::sequence(std::span<const Syntax> statements) {
    return std::all_of(statements.begin(), statements.end(),
                       [this](const Syntax& one) { return statement(one); });
}

bool Printer::indented(const Syntax& syntax) {
    ++depth_;
    const bool completes = syntax.form == Form::Block ? sequence(syntax.children) : statement(syntax);
    --depth_;
    return completes;
}

/// The first value of a variable that already has its name.
std::string Printer::initializer(const Syntax& variable) {
    const Note& note = noteOn(variable[0]);
    if (!hasInitializer(variable))
        return zeroOf(note.type);
    const Syntax& given = variable.children.back();
    Local& local = locals_.at(&variable[0]);
    const Phrase value = given.form == Form::ArrayValues ? arrayValues(given, note.type)
                                                         : assigned(expression(given), note.type);
    local.mayBeNull = value.mayBeNull || note.changes;
    return value.text;
}

/// One text for each run of variables that have the same type.
std::vector<std::string> Printer::declarations(const Syntax& syntax) {
    std::vector<std::string> texts;
    std::string lastType;
    for (const Syntax& one : childrenFrom(syntax, 2)) {
        const Note& note = noteOn(one[0]);
        if (note.type == Base::Context || note.type == Base::NullWritable)
            continue;
        Local& local = nameLocal(one[0]);
        const std::string value = initializer(one);
        // Such as Pair a = (Pair) w1, where w1 is printed as a.
        if (note.type.isRecord() && !note.changes && value == one[0].text && !local.mayBeNull) {
            local.name = value;
            continue;
        }
        const std::string type =
            (hasModifier(syntax, "final") && hasInitializer(one) ? "final " : "") + printedName(note.type);
        if (type == lastType)
            texts.back() += ", " + local.name + " = " + value;
        else
            texts.emplace_back(type).append(" ").append(local.name).append(" = ").append(value);
        lastType = type;
    }
    return texts;
}

std::string Printer::evaluation(const Syntax& syntax) {
    // A call such as x.get() is printed as no more than x, which is not a statement.
    const Phrase phrase = expression(syntax);
    return phrase.isStatement ? phrase.text : "Objects.hashCode(" + phrase.text + ')';
}

bool Printer::branch(const Syntax& syntax) {
    bool completes = false;
    const Syntax* rest = &syntax;
    for (; rest != nullptr && rest->form == Form::If; rest = rest->size() > 2 ? &(*rest)[2] : nullptr) {
        line((rest == &syntax ? "if (" : "} else if (") + operand(expression((*rest)[0])).text + ") {");
        completes = indented((*rest)[1]) || completes;
    }
    if (rest != nullptr)
        line("} else {");
    completes = rest == nullptr || indented(*rest) || completes;
    line("}");
    return completes;
}

bool Printer::loop(const Syntax& syntax, const Syntax* test, const Syntax& body) {
    const bool testsFirst = syntax.form != Form::DoWhile;
    const std::optional<Cell> constant = test != nullptr ? noteOn(*test).constant : Cell::ofBool(true);
    const auto condition = [&] { return operand(expression(*test)).text; };
    if (syntax.form == Form::For)
        line(forHeader(syntax));
    else
        line(testsFirst ? "while (" + condition() + ") {" : "do {");
    jumps_.push_back({.isLoop = true});
    const bool turnCompletes = indented(body);
    const Jumps jumps = jumps_.back();
    jumps_.pop_back();
    line(testsFirst ? "}" : "} while (" + condition() + ");");
    const bool endless = constant && constant->whole != 0;
    return jumps.broken || (!endless && (testsFirst || turnCompletes || jumps.continued));
}

std::string Printer::forHeader(const Syntax& syntax) {
    const auto listed = [this](const Syntax& list) {
        std::vector<std::string> texts;
        for (const Syntax& one : list.children) {
            if (one.form == Form::Declaration)
                texts = declarations(one);
            else
                texts.push_back(evaluation(one[0]));
            if (one.form == Form::Declaration && texts.size() > 1)
                refusePrinting(Tr::tr("a for loop that declares variables of two types"), one.begin);
        }
        return join(texts, ", ");
    };
    std::string text = "for (" + listed(syntax[0]) + ';';
    text += syntax[1].size() > 0 ? ' ' + operand(expression(syntax[1][0])).text + ';' : ";";
    return text + (syntax[2].size() > 0 ? " " : "") + listed(syntax[2]) + ") {";
}

void Printer::forEach(const Syntax& syntax) {
    const Phrase source = expression(syntax[2]);
    const Note& note = noteOn(syntax[1]);
    Local& local = nameLocal(syntax[1]);
    const Phrase item{.text = freshName("item"),
                      .type = source.type.isArray() ? source.type.base : Base::Value,
                      .mayBeNull =
                          source.type.base == Base::String && (source.mayBeNull || checked_.changesElements)};
    const Phrase value = assigned(item, note.type);
    local.mayBeNull = value.mayBeNull || note.changes;
    const std::string declared = printedName(note.type) + ' ' + local.name;
    const bool converts = value.text != item.text;
    line("for (" + (converts ? printedName(item.type) + ' ' + item.text : declared) + " : " + source.text +
         ") {");
    if (converts) {
        taken_.insert(item.text);
        line("    " + declared + " = " + value.text + ';');
    }
    jumps_.push_back({.isLoop = true});
    indented(syntax[3]);
    jumps_.pop_back();
    line("}");
}

/// Arrows become colons and breaks, which Java 8 has.
bool Printer::switchStatement(const Syntax& syntax) {
    const std::span<const Syntax> cases = childrenFrom(syntax, 1);
    const Phrase subject = operand(expression(syntax[0]));
    line("switch (" + subject.text + ") {");
    jumps_.emplace_back();
    ++depth_;
    bool completes = true;
    bool hasDefault = false;
    for (const Syntax& one : cases) {
        const bool arrow = one.form == Form::ArrowCase;
        const bool scoped = arrow && (one[1].form == Form::Block || one[1].form == Form::Declaration);
        std::vector<std::string> heads = labels(one[0], subject);
        for (std::string& head : heads)
            head.insert(0, "case ").push_back(':');
        if (heads.empty()) {
            heads.emplace_back("default:");
            hasDefault = true;
        }
        heads.back() += scoped ? " {" : "";
        for (const std::string& head : heads)
            line(head);
        ++depth_;
        completes =
            sequence(arrow && one[1].form == Form::Block ? childrenFrom(one[1], 0) : childrenFrom(one, 1));
        if (arrow && completes)
            completes = statement({.form = Form::Break});
        --depth_;
        if (scoped)
            line("}");
    }
    --depth_;
    completes = completes || jumps_.back().broken || !hasDefault;
    jumps_.pop_back();
    line("}");
    return completes;
}

} // namespace shufflescope::java
