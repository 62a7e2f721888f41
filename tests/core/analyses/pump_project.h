#pragma once

#include "core/analyses/bridges/bridged_analyses.h"
#include "core/analyses/requirements/baselines/baseline_changes.h"
#include "tests/core/analyses/invented_reqif.h"
#include "tests/core/analyses/scratch_project.h"

namespace lw::test {

/// A project into which the pump's modules have been imported as the source "pump".
struct PumpProject : ScratchProject {
    PumpProject() {
        undo();
        take("pump.reqif", pumpModules());
    }

    /// Imports a file as the command line does, and returns what that says.
    QString takeFile(const QString& name, const QByteArray& content, analyses::ImportRequest request = {}) {
        QStringList said;
        request.paths = QStringList{folder.write(name, content)};
        request.say = [&](const QStringList& lines) { said << lines; };
        perform(analyses::requirementsAnalysis().import(request));
        return said.join(u'\n');
    }
    QString take(const QString& name, const QString& modules, const analyses::ImportRequest& request = {}) {
        return takeFile(name, reqIfOf(modules), request);
    }
    void becomeCopyOf(const QString& original) {
        file.reset();
        folder.write("work.linkwright", contentOf(original));
        reopen();
    }
    void set(const QVariantMap& changes) { perform(store::changeSettings(analyses::requirementsName, changes)); }

    const requirements::ItemSet& items() const { return *state().items->live(); }
    const requirements::Item& item(const QString& label) const { return items()[items().findLabel(label).value()]; }
    analyses::Ends ends(const QString& from, const QString& to) const { return {item(from).key, item(to).key}; }
    void settle(const QString& from, const QString& to, Verdict verdict, const QString& type = "refines") {
        perform(analyses::decideLinks({{.link = {ends(from, to), requirements::LinkType(type)}, .onAllLinks = true}},
                                      verdict));
    }

    /// Returns the sentences on all suspect decisions.
    QString doubts() const {
        QStringList all;
        for (const auto& decision : review()->decisions()) {
            all << analyses::sentencesOf(*state().items, *decision);
        }
        return all.join(u' ');
    }
    /// Returns the labels in the order of the documents, with a ! after each that was removed upstream.
    QString outline() const {
        return mapped(state().items->outline(),
                      [this](requirements::ItemIndex index) {
                          return items().label(index) + (items().isRemoved(index) ? "!" : "");
                      })
            .join(u' ');
    }
    QStringList changesSince(const QString& baseline) const {
        const QString id = analyses::baselineCalled(state().items->baselines(), baseline).id;
        return mapped(analyses::changesSince(state(), id), [](const analyses::Change& change) {
            return QStringList{change.label, analyses::keyOf(change.kind), change.attribute, change.before,
                               change.after}
                .join(u'|');
        });
    }
};

inline QString doubtsAfterLaterExport() {
    return "The Safety of N1 changed from \"QM\" to \"ASIL-B\". D2 was removed upstream. "
           "The link \"D3 satisfies N3\" was removed upstream.";
}

} // namespace lw::test
