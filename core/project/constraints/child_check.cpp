#include "core/project/constraints/child_check.h"

#include "core/constraints/check.h"
#include "core/constraints/formats/data_input.h"
#include "core/io/draft_folder.h"
#include "core/io/output_file.h"
#include "core/project/constraints/feed_check.h"
#include "core/project/constraints/java_child.h"
#include "core/project/constraints/wire.h"

namespace lw::project {
namespace {

template <typename... Values>
void readWire(const QString& path, const constraints::Records* records, Values&... values) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error({path}, Tr::tr("cannot be read: %1").arg(file.errorString()));
    }
    Wire(file, records).pass(values...);
}

template <typename... Values>
void writeWire(const QString& path, const constraints::Records* records, Values... values) {
    io::writeFile(path, [&](QIODevice& file) { Wire(file, records).pass(values...); });
}

struct ChildRequest {
    RulesSetup setup;
    std::optional<constraints::Question> question;
    /// In place of the setup's files.
    std::optional<constraints::Data> heard;
};

template <typename Answer>
Answer askChild(const ChildRequest& request, const constraints::Records* records, const Progress& progress) {
    progress.begin(Tr::tr("Running Java"), 1);
    const io::DraftFolder folder;
    writeWire(folder.filePath("request"), nullptr, request.setup, request.question, request.heard);
    JavaChild(request.setup, folder.path(), [&] { return progress.isCancelled(); }).finish();
    Answer answer;
    readWire(folder.filePath("answer"), records, answer);
    return answer;
}

} // namespace

constraints::Result checkInChild(const RulesSetup& setup, const constraints::Data& data, const Progress& progress) {
    return askChild<constraints::Result>({setup}, &data.records, progress);
}

constraints::Explanation explainInChild(const RulesSetup& setup, const constraints::Data* heard,
                                        const constraints::Question& question, const Progress& progress) {
    return askChild<constraints::Explanation>({setup, question, heard ? std::optional(*heard) : std::nullopt}, nullptr,
                                              progress);
}

void answerWindow(const QString& folder, const constraints::ClassLoader& loadClass, const Progress& progress) {
    if (folder == JavaChild::overPipes) {
        checkFeedForWindow(loadClass, progress);
        return;
    }
    ChildRequest request;
    readWire(folder + "/request", nullptr, request.setup, request.question, request.heard);
    const RulesSetup& setup = request.setup;
    const constraints::Data data =
        request.heard ? *request.heard : constraints::readData(setup.dataFiles, setup.settings, progress);
    const constraints::Program program(specificationOf(setup.sources, data, loadClass));
    if (request.question) {
        writeWire(folder + "/answer", nullptr, explain(program, data.records, *request.question, progress));
    } else {
        writeWire(folder + "/answer", &data.records,
                  check(program, data, constraints::optionsFrom(setup.settings), progress));
    }
}

} // namespace lw::project
