#include "ui/findings/comparisons.h"

#include "engine/base/text.h"
#include "engine/run/words/run_text.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QGridLayout>
#include <QToolButton>

namespace shufflescope {
namespace {

constexpr std::size_t mostCompared = 9;
constexpr std::size_t mostPathSteps = 14;

QString letter(std::size_t index) {
    return QChar(static_cast<char16_t>(u'a' + index));
}

QLabel* codeLine(const QString& text, QFont::Weight weight = QFont::Normal) {
    QLabel* label = plainLabel(text);
    label->setFont(codeFont(12, weight));
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QString meaning(std::int32_t result, Comparator comparator, const QString& a, const QString& b) {
    if (comparator == Comparator::Grouping)
        return result == 0 ? Tr::tr("the same call") : Tr::tr("a new call");
    return result == 0 ? Tr::tr("a tie") : fill(Tr::tr("%1 comes first"), result < 0 ? a : b);
}

void addComparison(QVBoxLayout& layout, const KeyComparison& comparison, Comparator comparator,
                   const QString& a, const QString& b) {
    layout.addWidget(codeLine(comparison.result ? fill("compare(%1, %2) = %3: %4", a, b, *comparison.result,
                                                       meaning(*comparison.result, comparator, a, b))
                                                : fill(Tr::tr("compare(%1, %2) fails"), a, b),
                              QFont::Bold));
    QStringList lines;
    for (std::size_t i = 0; i < comparison.path.size(); ++i) {
        const KeyComparison::Step& step = comparison.path[i];
        if (i < mostPathSteps || i + 1 == comparison.path.size())
            lines += step.line > 0 ? fill("%1│ %2", step.line, step.text) : step.text;
        else if (i == mostPathSteps)
            lines += QStringLiteral("…");
    }
    QLabel* path = codeLine(lines.join(u'\n'));
    path->setObjectName("muted");
    layout.addWidget(path);
}

QString signText(std::optional<std::int32_t> result, Comparator comparator) {
    if (!result)
        return QStringLiteral("?");
    return comparator == Comparator::Grouping && *result != 0 ? "≠" : relationSign(*result);
}

QLayout* matrixGrid(const ComparisonMatrix& matrix, Comparator comparator, Session& session,
                    const std::vector<RecordId>& records) {
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    const int count = static_cast<int>(records.size());
    for (int row = 0; row < count; ++row) {
        grid->addWidget(codeLine(letter(row), QFont::Bold), row + 1, 0, Qt::AlignCenter);
        grid->addWidget(codeLine(letter(row), QFont::Bold), 0, row + 1, Qt::AlignCenter);
        for (int column = 0; column < count; ++column) {
            const auto& [result, contradicts] = matrix.cells[row][column];
            const QString sign = signText(result, comparator);
            QToolButton* cell = flatButton(
                contradicts ? sign + u'!' : sign,
                fill("compare(%1, %2) = %3", letter(row), letter(column), result ? toQString(*result) : "?"));
            cell->setObjectName(contradicts ? "contradiction" : "cell");
            cell->setFixedSize(28, 22);
            if (row != column)
                QObject::connect(cell, &QToolButton::clicked, &session,
                                 [&session, pair = std::vector{records[row], records[column]}] {
                                     session.selection().mark(pair);
                                 });
            grid->addWidget(cell, row + 1, column + 1);
        }
    }
    grid->setColumnMinimumWidth(0, 16);
    grid->setColumnStretch(count + 1, 1);
    return grid;
}

} // namespace

Comparisons compareRecords(const Run& run, std::vector<RecordId> records, Progress& progress) {
    Comparisons found{.complete = records.size() <= mostCompared};
    records.resize(std::min(records.size(), mostCompared));
    for (RecordId& record : records)
        record = run.originOf(record);
    for (const Comparator comparator : {Comparator::Sort, Comparator::Grouping}) {
        Comparisons::Answers& answers =
            found.answers.emplace_back(comparator, compareAll(run, comparator, records, progress));
        if (records.size() > 2)
            continue;
        answers.forward = run.logic()->explain(comparator, {records.front(), records.back()}, progress);
        if (records.size() == 2 && answers.matrix.cells[1][0].contradicts)
            answers.backward = run.logic()->explain(comparator, {records.back(), records.front()}, progress);
    }
    found.records = std::move(records);
    return found;
}

void addComparisons(QVBoxLayout& layout, Session& session, const Comparisons& comparisons) {
    const Run& run = *session.run();
    const std::vector<RecordId>& records = comparisons.records;
    if (!comparisons.complete)
        layout.addWidget(hintLabel(fill(Tr::tr("The first %1 are compared."), mostCompared)));
    QStringList legend;
    for (std::size_t i = 0; i < records.size(); ++i)
        legend += fill(Tr::tr("%1  %2, line %3"), letter(i), keyText(run, records[i]),
                       grouped(run.input().lineNumber(run.selectionOf(records[i]).row)));
    layout.addWidget(codeLine(legend.join(u'\n')));

    const QString grouping = run.stage(Stage::Group).rule.isSortRule
                                 ? Tr::tr("Grouping, by the sort comparator")
                                 : Tr::tr("Grouping comparator");
    for (const auto& [comparator, matrix, forward, backward] : comparisons.answers) {
        layout.addWidget(headingLabel(comparator == Comparator::Sort ? Tr::tr("Sort comparator") : grouping));
        if (!matrix.contradiction.isEmpty()) {
            QLabel* contradiction = hintLabel(matrix.contradiction);
            contradiction->setObjectName("error");
            layout.addWidget(contradiction);
        }
        if (records.size() > 2 || !matrix.contradiction.isEmpty())
            layout.addLayout(matrixGrid(matrix, comparator, session, records));
        if (forward)
            addComparison(layout, *forward, comparator, letter(0), letter(records.size() - 1));
        if (backward)
            addComparison(layout, *backward, comparator, letter(1), letter(0));
    }
    layout.addWidget(hintLabel(
        records.size() > 2 ? Tr::tr("Each cell is compare(row, column). Click one to see how it came about.")
                           : Tr::tr("Ctrl-click more records to see every comparison among them.")));
}

} // namespace shufflescope
