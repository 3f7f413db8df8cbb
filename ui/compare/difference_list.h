#pragma once

#include "ui/compare/comparison.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace shufflescope {

/// The kinds of difference, and beside them the instances of the chosen kind. Choosing one selects its record.
class DifferenceList : public QWidget {
public:
    explicit DifferenceList(Comparison& comparison);

private:
    void showSections();
    void showInstances();
    void selectInstance(int row);
    /// Null if there is none to choose.
    const Section* chosen() const;

    Comparison& comparison_;
    QLabel* verdict_;
    QListWidget* sections_;
    QListWidget* instances_;
    std::string_view lastChosen_; ///< The id of a section, so that the choice outlasts an edit.
};

} // namespace shufflescope
