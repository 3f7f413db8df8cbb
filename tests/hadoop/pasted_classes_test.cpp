#include "tests/hadoop/jvm.h"

#include <QFile>
#include <gtest/gtest.h>

namespace shufflescope {
namespace {

// The engine's own tests hold pasted code against the recorded results, and so need no Java.
TEST(PastedClasses, GiveTheRecordedResultsOnHadoop) {
    const test::ScratchFolder folder;
    const QString cases = PROJECT_FOLDER "/tests/engine/java/hadoop_classes";
    test::runJava("pasted.PastedClasses", {cases + ".txt", cases + ".csv", folder.path()});
    if (qEnvironmentVariableIsSet("RECORD")) {
        QFile::remove(cases + ".recorded");
        QFile::copy(folder.path("results"), cases + ".recorded");
    }
    EXPECT_EQ(folder.read("results"), test::readFile(cases + ".recorded"));
}

} // namespace
} // namespace shufflescope
