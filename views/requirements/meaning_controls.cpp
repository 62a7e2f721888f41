#include "views/requirements/meaning_controls.h"

#include "core/analyses/requirements/search/meaning_settings.h"
#include "core/base/tr.h"
#include "core/engines/requirements/embeddings/embedding_client.h"
#include "views/widgets/parts.h"

#include <QMessageBox>
#include <QUrl>

namespace lw::views {

MeaningControls::MeaningControls(RequirementsAnalysis& analysis)
    : m_analysis(analysis), m_form(new ParameterForm(QFormLayout::WrapAllRows)), m_connect(new QPushButton),
      m_status(plainLabel()) {
    m_connect->setObjectName("connectEmbeddings");
    m_status->setObjectName("embeddingsStatus");
    setLayout(columnOf({sectionOf(Tr::tr("Matching by meaning"), widgetOf(columnOf({m_form, m_connect, m_status})))}));
    layout()->setContentsMargins(0, spacing::small, 0, 0);
    connect(m_form, &ParameterForm::edited, this, &MeaningControls::edit);
    connect(m_connect, &QPushButton::clicked, this, &MeaningControls::toggleConnection);
    connect(&analysis, &RequirementsAnalysis::settingsChanged, this, &MeaningControls::present);
    connect(&analysis, &RequirementsAnalysis::runChanged, this, &MeaningControls::followRun);
    connect(&analysis.workspace(), &Workspace::opened, this, [this] {
        m_refused.clear();
        present();
    });
    present();
}

bool MeaningControls::isConnected() const {
    const analyses::MeaningSource source = analyses::meaningSourceOf(m_analysis.settings());
    return source.isOn() && source.address == m_analysis.allowedServer();
}

void MeaningControls::present() {
    // An agreement is for one address, and does not come back with it.
    if (!isConnected()) {
        m_analysis.allowServer({});
    }
    QVariantMap values = m_analysis.settings();
    if (!m_refused.isEmpty()) {
        values.insert(keys::embeddings, m_refused);
    }
    const analyses::MeaningSource source = analyses::meaningSourceOf(values);
    const Outcome checked = attempt([&] { analyses::checkMeaningAddress(values); });
    m_form->setHidden(!analyses::methodUsesMeaning(values));
    if (const QVariantMap own = analyses::withOnly(values, {keys::embeddings, keys::embeddingModel}); own != m_shown) {
        m_shown = own;
        m_form->present(analyses::meaningParameters(), values);
    }
    m_connect->setVisible(source.isOn());
    m_connect->setEnabled(checked.succeeded());
    m_connect->setText(isConnected() ? Tr::tr("Disconnect") : Tr::tr("Connect"));
    if (!analyses::methodUsesMeaning(values)) {
        setLine(m_status, Tr::tr("OpenReq's methods match by words only."));
    } else if (checked.error) {
        setLine(m_status, checked.error->message(), Mark::Rejected);
    } else if (!source.isOn()) {
        setLine(m_status, {});
    } else {
        setLine(m_status, isConnected() ? Tr::tr("New and changed texts are sent to this server.")
                                        : Tr::tr("Nothing is sent. Only cached vectors are used."));
    }
    if (!std::exchange(m_isOn, source.isOn()) && m_isOn) {
        emit turnedOn();
    }
}

void MeaningControls::edit(const QString& key, const QVariant& value) {
    const QString text = value.toString();
    const bool isRefused = !attempt([&] { analyses::checkMeaningAddress({{key, text}}); }).succeeded();
    if (key == keys::embeddings) {
        m_refused = isRefused ? text : QString();
    }
    m_analysis.changeSettings({{key, text.isEmpty() || isRefused ? QVariant() : text}});
    present();
}

void MeaningControls::toggleConnection() {
    const QString address = analyses::meaningSourceOf(m_analysis.settings()).address;
    if (isConnected()) {
        allow({});
    } else if (const QString host = analyses::remoteHostOf(address); host.isEmpty()) {
        allow(address);
    } else {
        askToSend(address, host);
    }
}

void MeaningControls::allow(const QString& address) {
    m_analysis.allowServer(address);
    m_analysis.rerun();
    present();
}

void MeaningControls::askToSend(const QString& address, const QString& host) {
    QStringList sentences{Tr::tr("The names and texts of this project's items will be sent to %1, which is another "
                                 "computer. So will those that you add or change, until you disconnect or close the "
                                 "project.")
                              .arg(host)};
    if (QUrl(address).scheme() == u"http") {
        sentences << Tr::tr("They will travel unencrypted.");
    } else if (!requirements::embeddingsKeyFromEnvironment().isEmpty()) {
        sentences << Tr::tr("Your key in LINKWRIGHT_EMBEDDINGS_KEY will be sent too.");
    }
    auto* question = new QMessageBox(QMessageBox::Question, Tr::tr("Send Texts to Another Computer"),
                                     sentences.join("\n\n"), QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setDefaultButton(QMessageBox::Cancel);
    QPushButton* agree = question->addButton(Tr::tr("Send"), QMessageBox::AcceptRole);
    agree->setObjectName("agree");
    connect(agree, &QPushButton::clicked, this, [this, address] { allow(address); });
    connect(&m_analysis.workspace(), &Workspace::opened, question, &QDialog::reject);
    question->open();
}

void MeaningControls::followRun() {
    // After a failure, the next runs do not wait for the server again, and the button offers another try.
    if (const analyses::SharedRun& run = m_analysis.run(); run && !run->meanings()) {
        m_analysis.allowServer({});
    }
    present();
}

} // namespace lw::views
