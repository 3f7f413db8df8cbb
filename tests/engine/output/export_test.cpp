#include "tests/support/jobs.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

#include <sys/resource.h>

#include <csignal>
#include <cstring>
#include <filesystem>

namespace shufflescope::test {
namespace {

using testing::ElementsAre;

/// Makes writes fail as they do on a full disk.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FileSizeLimit() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

class Export : public testing::Test {
protected:
    Trace traceWith(int reducers) const {
        Job job = keyJob({}, {{"n", Type::Int}});
        job.source = {.paths = {input}};
        job.partition.reducers = reducers;
        return traceOf(job);
    }

    ScratchFolder folder;
    QString input = folder.write("in/data.csv", "4000\n2000\n");
    Progress progress;
};

TEST_F(Export, EveryReducerHasAPartEvenAnEmptyOne) {
    exportParts(traceWith(2), folder.path("out"), progress);
    EXPECT_THAT(folder.list("out"), ElementsAre("_SUCCESS", "part-r-00000", "part-r-00001"));
    EXPECT_EQ(folder.read("out/part-r-00000"), "2000\n4000\n");
    EXPECT_EQ(folder.read("out/part-r-00001"), "");
}

TEST_F(Export, OnlyEarlierResultsAreReplaced) {
    exportParts(traceWith(3), folder.path("out"), progress);
    exportParts(traceWith(2), folder.path("out"), progress);
    EXPECT_THAT(folder.list("out"), ElementsAre("_SUCCESS", "part-r-00000", "part-r-00001"));
    folder.write("out/notes.txt", "mine");
    exportParts(traceWith(1), folder.path("out"), progress);
    EXPECT_THAT(folder.list("out"), ElementsAre("_SUCCESS", "notes.txt", "part-r-00000"));
    EXPECT_THAT(folder.list(), ElementsAre("in", "out"));
}

TEST_F(Export, NewPartsTakeThePermissionsOfTheOld) {
    namespace fs = std::filesystem;
    const fs::path out = folder.path("out").toStdString();
    const fs::perms secret = fs::perms::owner_read;
    for (const bool holdsOtherFiles : {false, true}) {
        exportParts(traceWith(1), folder.path("out"), progress);
        fs::permissions(out / "part-r-00000", secret);
        fs::permissions(out, fs::perms::owner_all);
        if (holdsOtherFiles)
            folder.write("out/notes.txt", "mine");
        exportParts(traceWith(2), folder.path("out"), progress);
        EXPECT_EQ(fs::status(out / "part-r-00000").permissions(), secret);
        EXPECT_EQ(fs::status(out / "part-r-00001").permissions(), secret);
        EXPECT_EQ(fs::status(out).permissions(), fs::perms::owner_all);
    }
}

TEST_F(Export, NoOldPartGoesIfANewOneHasNoPlace) {
    folder.write("out/part-r-00000", "old");
    folder.write("out/part-r-00001/mine.txt", "mine");
    EXPECT_THROW(exportParts(traceWith(2), folder.path("out"), progress), Error);
    EXPECT_EQ(folder.read("out/part-r-00000"), "old");
}

TEST_F(Export, AFailedWriteLeavesWhatWasThere) {
    const Trace trace = traceWith(1);
    folder.write("out.txt", "old");
    folder.write("out/part-r-00000", "old");
    {
        const FileSizeLimit limit(6);
        const auto namesTheCause = testing::ThrowsMessage<Error>(testing::HasSubstr(std::strerror(EFBIG)));
        EXPECT_THAT([&] { exportFile(trace, folder.path("out.txt"), FileFormat::Text, progress); },
                    namesTheCause);
        EXPECT_THAT([&] { exportParts(trace, folder.path("out"), progress); }, namesTheCause);
        EXPECT_THROW(exportParts(trace, folder.path("new"), progress), Error);
    }
    EXPECT_EQ(folder.read("out.txt"), "old");
    EXPECT_EQ(folder.read("out/part-r-00000"), "old");
    EXPECT_THAT(folder.list(), ElementsAre("in", "out", "out.txt"));
}

TEST_F(Export, AFailedOrCancelledJobWritesNothing) {
    const Trace good = traceWith(1);
    const Trace bad = traceOf(keyJob("x\n", {{"n", Type::Int}}));
    EXPECT_THROW(exportParts(bad, folder.path("out"), progress), Error);
    EXPECT_THROW(exportFile(bad, folder.path("out.csv"), FileFormat::Csv, progress), Error);
    progress.cancel();
    EXPECT_THROW(exportFile(good, folder.path("out.csv"), FileFormat::Csv, progress), Cancelled);
    EXPECT_THAT(folder.list(), ElementsAre("in"));
}

TEST_F(Export, AnInputIsNeverWrittenToUnderAnyName) {
    const Trace trace = traceWith(1);
    ASSERT_TRUE(QFile::link(input, folder.path("link.csv")));
    for (const QString& path : {input, folder.path("in/../in/data.csv"), folder.path("link.csv")}) {
        EXPECT_THROW(exportFile(trace, path, FileFormat::Csv, progress), Error);
        EXPECT_THROW(saveJob(trace.job, path), Error);
    }
    EXPECT_EQ(folder.read("in/data.csv"), "4000\n2000\n");
    const Job readsFolder{.source = {.paths = {folder.path("in")}}};
    EXPECT_THROW(protectInputs(readsFolder, folder.path("in")), Error);
    EXPECT_THROW(protectInputs(readsFolder, folder.path("in/sorted.csv")), Error);
}

} // namespace
} // namespace shufflescope::test
