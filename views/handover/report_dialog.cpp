#include "views/handover/report_dialog.h"

#include "core/analyses/rules/rules_setup.h"
#include "core/base/setting_keys.h"
#include "core/report/report.h"
#include "views/handover/dialog_frame.h"
#include "views/widgets/parameter_form.h"
#include "views/widgets/parts.h"

#include <QSettings>

namespace lw::views {

ReportDialog::ReportDialog(const store::ProjectState& state, QWidget* parent)
    : QDialog(parent), m_options{{"title", QFileInfo(state.path).completeBaseName()},
                                 {"format", QSettings().value("reportFormat") == "pdf" ? "pdf" : "html"}} {
    Parameters parameters = report::reportParameters();
    parameters.insert(1, {.key = "format",
                          .label = Tr::tr("Format"),
                          .byDefault = "html",
                          .choices = {{"html", Tr::tr("Web page (HTML)")}, {"pdf", Tr::tr("PDF")}}});
    const bool usesJava = std::ranges::any_of(state.inputs.value(analyses::rulesName), [](const store::Input& input) {
        return input.role != analyses::dataRole;
    });
    parameters.removeIf([&](const Parameter& each) {
        return (each.key == u"run-java" && !usesJava) ||
               (each.key == keys::since && state.items->baselines().all().empty()) ||
               (each.key == u"with-snomed" && !analyses::Redaction(state, false).readsLicensed());
    });
    auto* form = new ParameterForm(QFormLayout::DontWrapRows);
    form->present(parameters, m_options);
    connect(form, &ParameterForm::edited, this,
            [this](const QString& key, const QVariant& value) { m_options.insert(key, value); });
    QLabel* about =
        plainLabel(Tr::tr("The report runs every analysis of this project again and puts the results in one file: the "
                          "inputs with their checksums, the settings, charts and findings, and who decided what."));
    m_confirm = frameDialog(*this, Tr::tr("Review Report"), {about, form}, Tr::tr("Write…"), {28, 0});
}

void ReportDialog::accept() {
    // A field reports its text when it loses the focus.
    m_confirm->setFocus();
    QSettings().setValue("reportFormat", m_options["format"]);
    QDialog::accept();
}

} // namespace lw::views
