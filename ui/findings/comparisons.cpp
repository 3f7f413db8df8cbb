#include "ui/findings/comparisons.h"

#include "engine/base/text.h"
#include "engine/run/words/record_text.h"
#include "engine/trace/verdicts.h"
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

QString meaning(std::int32_t result, Contract contract, const QString& a, const QString& b) {
    if (contract == Contract::Equality)
        return result == 0 ? Tr::tr("the same call") : Tr::tr("a new call");
    return result == 0 ? Tr::tr("a tie") : fill(Tr::tr("%1 comes first"), result < 0 ? a : b);
}

void addVerdict(QVBoxLayout& layout, const Verdict& verdict, Contract contract, const QString& a,
                const QString& b) {
    layout.addWidget(codeLine(verdict.result ? fill("compare(%1, %2) = %3: %4", a, b, *verdict.result,
                                                    meaning(*verdict.result, contract, a, b))
                                             : fill(Tr::tr("compare(%1, %2) fails"), a, b),
                              QFont::Bold));
    QStringList lines;
    for (std::size_t i = 0; i < verdict.path.size(); ++i) {
        const java::PathStep& step = verdict.path[i];
        if (i < mostPathSteps || i + 1 == verdict.path.size())
            lines += step.line > 0 ? fill("%1│ %2", step.line, step.text) : step.text;
        else if (i == mostPathSteps)
            lines += QStringLiteral("…");
    }
    QLabel* path = codeLine(lines.join(u'\n'));
    path->setObjectName("muted");
    layout.addWidget(path);
}

QLayout* matrixGrid(const ComparisonMatrix& matrix, Contract contract, Session& session,
                    const std::vector<RecordId>& records) {
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    const int count = static_cast<int>(records.size());
    for (int row = 0; row < count; ++row) {
        grid->addWidget(codeLine(letter(row), QFont::Bold), row + 1, 0, Qt::AlignCenter);
        grid->addWidget(codeLine(letter(row), QFont::Bold), 0, row + 1, Qt::AlignCenter);
        for (int column = 0; column < count; ++column) {
            const auto& [result, contradicts] = matrix.cells[row][column];
            const QString sign = !result                          ? "?"
                                 : *result == 0                   ? "="
                                 : contract == Contract::Equality ? "≠"
                                 : *result < 0                    ? "<"
                                                                  : ">";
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

void addComparisons(QVBoxLayout& layout, Session& session) {
    const Trace& trace = session.run()->trace;
    std::vector<RecordId> records = session.selection().marked();
    if (records.size() > mostCompared) {
        layout.addWidget(hintLabel(fill(Tr::tr("The first %1 are compared."), mostCompared)));
        records.resize(mostCompared);
    }
    QStringList legend;
    for (std::size_t i = 0; i < records.size(); ++i)
        legend += fill(Tr::tr("%1  %2, line %3"), letter(i), keyText(*trace.records, records[i]),
                       grouped(trace.table->lineNumber(trace.records->rowOf(records[i]))));
    layout.addWidget(codeLine(legend.join(u'\n')));

    for (const Contract contract : {Contract::Order, Contract::Equality}) {
        const bool sorts = contract == Contract::Order;
        const KeyComparator comparator =
            (sorts ? KeyComparator::sorting : KeyComparator::grouping)(*trace.records, trace.job);
        layout.addWidget(headingLabel(sorts                     ? Tr::tr("Sort comparator")
                                      : trace.job.group.isSet() ? Tr::tr("Grouping comparator")
                                                                : Tr::tr("Grouping, by the sort comparator")));
        const ComparisonMatrix matrix = compareAll(comparator, contract, *trace.records, records);
        if (!matrix.contradiction.isEmpty()) {
            QLabel* contradiction = hintLabel(matrix.contradiction);
            contradiction->setObjectName("error");
            layout.addWidget(contradiction);
        }
        if (records.size() > 2 || !matrix.contradiction.isEmpty())
            layout.addLayout(matrixGrid(matrix, contract, session, records));
        if (records.size() > 2)
            continue;
        const std::size_t other = records.size() - 1;
        addVerdict(layout, verdictOn(comparator, records[0], records[other]), contract, letter(0),
                   letter(other));
        if (other > 0 && matrix.cells[1][0].contradicts)
            addVerdict(layout, verdictOn(comparator, records[1], records[0]), contract, letter(1), letter(0));
    }
    layout.addWidget(hintLabel(
        records.size() > 2 ? Tr::tr("Each cell is compare(row, column). Click one to see how it came about.")
                           : Tr::tr("Ctrl-click more records to see every comparison among them.")));
}

} // namespace shufflescope
