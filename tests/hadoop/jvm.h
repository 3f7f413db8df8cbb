#pragma once

#include "engine/hadoop/project.h"
#include "tests/support/scratch_folder.h"

#include <QStringList>

namespace shufflescope::test {

/// Runs one of this folder's Java programs, and returns what it printed. Throws if it fails.
QStringList runJava(const QString& mainClass, const QStringList& arguments);

/// Exported jobs that run on Hadoop together, in one JVM.
class Batch {
public:
    /// The project's input is its input/ folder. Each run is the name of an output folder, then any options.
    void add(const std::string& name, const hadoop::Project& project, const Names& runs = {"out"});
    void run();

    QString path(const std::string& name, const QString& within) const;
    bool succeeded(const std::string& name, const QString& output = "out") const;
    /// The errors that Hadoop printed while it ran this project.
    std::string errorsOf(const std::string& name) const;

    /// A counter of this project's last run, by Hadoop's name for it. One that Hadoop did not print is 0.
    std::size_t counter(const std::string& name, const QString& label) const;

    ScratchFolder folder;

private:
    QStringList logOf(const std::string& name) const;

    QStringList log_;
};

} // namespace shufflescope::test
