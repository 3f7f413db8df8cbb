#include "engine/java/compiling/compiler.h"
#include "engine/java/compiling/shown_values.h"
#include "engine/java/library/strings.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

/// The recording form also runs without a path: for a tracer, and to fold a constant.
bool hasRoom(const Frame& frame) {
    return frame.path != nullptr && frame.path->size() < budget::pathSteps;
}

QString oneLine(std::string_view code) {
    return toQString(code).simplified();
}

/// The code from `begin` to `end`, with the outermost sightings in place of their text.
QString withValues(std::string_view source, Offset begin, Offset end, std::span<Sighting> sightings) {
    std::stable_sort(sightings.begin(), sightings.end(), [](const Sighting& a, const Sighting& b) {
        return a.begin != b.begin ? a.begin < b.begin : a.end > b.end;
    });
    QString text;
    const auto copyUpTo = [&](Offset limit) {
        for (const QChar c : toQString(source.substr(begin, limit - begin)))
            if (!c.isSpace() || !text.endsWith(u' '))
                text += c.isSpace() ? u' ' : c;
    };
    for (const Sighting& sighting : sightings) {
        if (sighting.begin < begin || sighting.end > end)
            continue;
        copyUpTo(sighting.begin);
        text += sighting.shown;
        begin = sighting.end;
    }
    copyUpTo(end);
    return text;
}

void addStep(Frame& frame, std::string_view source, Offset at, const QString& text) {
    if (hasRoom(frame))
        frame.path->push_back({lineAt(source, at), text});
}

} // namespace

Operand Compiler::sighted(Operand operand) {
    if (!recording_ || operand.constant || !canShow(operand.type))
        return operand;
    for (const Node** node : {&operand.node, &operand.unboxed})
        if (*node != nullptr)
            *node = make([inner = *node, type = operand.type, begin = operand.syntax->begin,
                          end = operand.syntax->end()](Frame& frame) {
                const Cell cell = inner->run(frame);
                if (hasRoom(frame))
                    frame.sightings.push_back({begin, end, shown(cell, type)});
                return cell;
            });
    return operand;
}

const Node* Compiler::sightedRecord(const Node* node, const Syntax& syntax,
                                    const std::vector<FieldRead>& fields) {
    if (!recording_)
        return node;
    return make([node, fields, begin = syntax.begin, end = syntax.end()](Frame& frame) {
        const Cell row = node->run(frame);
        if (!hasRoom(frame))
            return row;
        QStringList parts;
        for (const FieldRead& read : fields)
            parts += shownValue(frame.fields[read.field].column->at(frame.rowOf(row, read.field)));
        const QString list = parts.join(QStringLiteral(", "));
        frame.sightings.push_back({begin, end, fields.size() == 1 ? list : u'(' + list + u')'});
        return row;
    });
}

const Node* Compiler::step(const Operand& operand, Offset labelBegin, Offset labelEnd) {
    if (!recording_)
        return operand.node;
    return make([node = operand.node, type = operand.type, source = source_, begin = operand.syntax->begin,
                 end = operand.syntax->end(), labelBegin, labelEnd](Frame& frame) {
        const std::size_t earlier = frame.sightings.size();
        const Cell cell = node->run(frame);
        if (hasRoom(frame)) {
            const QString code = oneLine(source.substr(begin, end - begin));
            const QString filled = withValues(source, begin, end, std::span(frame.sightings).subspan(earlier));
            const QString result = canShow(type) || type.isArray() ? shown(cell, type) : filled;
            const QString found =
                filled == code || filled == result ? result : fill(Tr::tr("%1 is %2"), filled, result);
            const QString label = oneLine(source.substr(labelBegin, labelEnd - labelBegin));
            addStep(frame, source, labelBegin, found == code ? label : fill(Tr::tr("%1: %2"), label, found));
        }
        frame.sightings.resize(earlier);
        return cell;
    });
}

const Node* Compiler::stepNaming(const Node* action, const Operand& named, const Syntax& label) {
    if (!recording_ || !(canShow(named.type) || named.type.isArray()))
        return action;
    return make([action, node = named.node, type = named.type, name = named.syntax->text, source = source_,
                 text = label.text, at = label.begin](Frame& frame) {
        const std::size_t earlier = frame.sightings.size();
        const Cell cell = action->run(frame);
        frame.sightings.resize(earlier);
        if (hasRoom(frame)) {
            const QString found = fill(Tr::tr("%1 is %2"), name, shown(node->run(frame), type));
            addStep(frame, source, at, text == name ? found : fill(Tr::tr("%1: %2"), oneLine(text), found));
        }
        return cell;
    });
}

const Node* Compiler::plainStep(const Node* action, const Syntax& label) {
    if (!recording_)
        return action;
    return make([action, source = source_, at = label.begin, text = oneLine(label.text)](Frame& frame) {
        addStep(frame, source, at, text);
        return action->run(frame);
    });
}

} // namespace shufflescope::java
