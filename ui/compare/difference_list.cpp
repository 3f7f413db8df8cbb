#include "ui/compare/difference_list.h"

#include "engine/base/text.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QBoxLayout>
#include <QListWidget>

namespace shufflescope {
namespace {

constexpr int entryHeight = 19;

QListWidget* createEntryList(const char* name, const QString& description) {
    auto* list = new QListWidget;
    list->setObjectName(name);
    list->setAccessibleName(description);
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setFocusPolicy(Qt::TabFocus);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list->setStyleSheet(fill("QListWidget::item:selected { background: %1; color: %2; }",
                             theme().accentSoft.name(), theme().text.name()));
    return list;
}

QListWidgetItem* addEntry(QListWidget& list, const QString& text) {
    auto* item = new QListWidgetItem(text, &list);
    item->setToolTip(tooltipText(text));
    item->setSizeHint({0, entryHeight});
    return item;
}

} // namespace

DifferenceList::DifferenceList(Comparison& comparison)
    : comparison_(comparison), verdict_(headingLabel()),
      sections_(createEntryList("differenceKinds", Tr::tr("The kinds of difference"))),
      instances_(createEntryList("differences", Tr::tr("The differences of the chosen kind"))) {
    verdict_->setObjectName("verdict");
    verdict_->setWordWrap(true);
    verdict_->setAlignment(Qt::AlignTop);
    QLabel* legend = hintLabel(Tr::tr("Dashed calls and dark tags differ between A and B."));
    legend->setFont(uiFont(12));
    auto* summary = new QWidget;
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* lines = new QVBoxLayout(summary);
    lines->setContentsMargins({});
    lines->setSpacing(2);
    lines->addWidget(verdict_);
    lines->addWidget(legend);
    lines->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(20, 4, 12, 2);
    layout->setSpacing(16);
    layout->addWidget(summary, 26);
    layout->addWidget(sections_, 23);
    layout->addWidget(instances_, 51);
    setMinimumHeight(4 * entryHeight + 6);

    connect(&comparison, &Comparison::differenceChanged, this, [this, legend] {
        legend->setVisible(comparison_.difference() && !comparison_.difference()->empty());
        showSections();
    });
    connect(&comparison.differ(), &Background::cancelled, this, [this] {
        verdict_->setText(Tr::tr("The comparison was cancelled. It runs again after the next edit."));
    });
    connect(&comparison.differ(), &Background::failed, this,
            [this](const Error& error) { verdict_->setText(error.message()); });
    connect(sections_, &QListWidget::currentRowChanged, this, &DifferenceList::showInstances);
    connect(sections_, &QListWidget::itemClicked, this, [this] {
        lastChosen_ = chosen()->id;
        instances_->setCurrentRow(0);
    });
    connect(instances_, &QListWidget::currentRowChanged, this, &DifferenceList::selectInstance);
    connect(instances_, &QListWidget::itemClicked, this, [this] { selectInstance(instances_->currentRow()); });
}

const Section* DifferenceList::chosen() const {
    const Difference* difference = comparison_.difference().get();
    const auto row = static_cast<std::size_t>(sections_->currentRow());
    return difference && row < difference->sections.size() ? &difference->sections[row] : nullptr;
}

void DifferenceList::showSections() {
    const Difference* difference = comparison_.difference().get();
    verdict_->setText(difference ? difference->verdict : Tr::tr("Comparing…"));
    sections_->clear();
    instances_->clear();
    if (!difference)
        return;
    int current = 0;
    for (const Section& section : difference->sections) {
        current = section.id == lastChosen_ ? sections_->count() : current;
        addEntry(*sections_, section.heading);
    }
    sections_->setCurrentRow(current);
}

void DifferenceList::showInstances() {
    const QSignalBlocker keepsSelection(instances_);
    instances_->clear();
    const Section* section = chosen();
    if (!section)
        return;
    for (const Instance& instance : section->instances)
        addEntry(*instances_, instance.sentence);
    if (const std::size_t more = section->count - section->instances.size(); more > 0)
        addEntry(*instances_, fill(Tr::tr("… and %1 more"), grouped(more)))->setFlags(Qt::NoItemFlags);
}

void DifferenceList::selectInstance(int row) {
    if (const Section* section = chosen(); section && row >= 0 && row < std::ssize(section->instances))
        comparison_.select(section->instances[static_cast<std::size_t>(row)]);
}

} // namespace shufflescope
