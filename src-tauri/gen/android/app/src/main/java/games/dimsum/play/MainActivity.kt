package games.dimsum.play

import android.os.Bundle
import android.os.Environment
import android.view.View
import android.webkit.WebView
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

class MainActivity : TauriActivity() {
  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    keepClearOfEdges(findViewById(android.R.id.content))
    // The camera leaves each photo here, whole and with its location. Only the crop is meant to be kept.
    getExternalFilesDir(Environment.DIRECTORY_PICTURES)?.listFiles()?.forEach { it.delete() }
  }

  override fun onWebViewCreate(webView: WebView) {
    webView.addJavascriptInterface(PageBridge(this, webView), "dimsumAndroid")
  }

  // A WebView before 140 tells the page that its safe-area insets are 0, so the view is padded instead.
  // Consuming the insets keeps a later WebView from applying them a second time.
  private fun keepClearOfEdges(content: View) {
    val edges =
      WindowInsetsCompat.Type.systemBars() or WindowInsetsCompat.Type.displayCutout() or WindowInsetsCompat.Type.ime()
    ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
      val covered = insets.getInsets(edges)
      view.setPadding(covered.left, covered.top, covered.right, covered.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }
}
