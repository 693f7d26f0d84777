// Genius para Arduino Uno: repita as cores na mesma ordem.
// Cada botão vai do seu pino ao GND.
// Cada LED vai do seu pino ao GND, com um resistor de 220 ohms.

#include <EEPROM.h>  // memória que não apaga ao desligar

// As cores são números: 0 verde, 1 vermelho, 2 amarelo, 3 azul.
const int CORES = 4;
const int BOTOES[CORES] = {2, 3, 4, 5};
const int LEDS[CORES] = {8, 9, 10, 11};
const int TONS[CORES] = {415, 310, 252, 209};  // em hertz
const int BUZZER = 7;
const int TOM_DO_ALARME = 110;

// O contato de um botão treme ao fechar e ao abrir. Esperamos
// estes milissegundos para um aperto não contar como vários.
const int TREMIDA = 20;

// A mesma semente repete os mesmos sorteios. Por isso não
// guardamos as cores, e a memória não enche num jogo longo.
unsigned long semente;
long tamanho = 0;  // quantas cores a sequência tem

void acender(int cor) {
  digitalWrite(LEDS[cor], HIGH);
  tone(BUZZER, TONS[cor]);
}

void apagar(int cor) {
  digitalWrite(LEDS[cor], LOW);
  noTone(BUZZER);
}

// Quanto maior a sequência, mais depressa ela toca.
void mostrarSequencia() {
  int luz = 417, pausa = 117;
  if (tamanho > 5) { luz = 317; pausa = 100; }
  if (tamanho > 13) { luz = 267; pausa = 83; }

  randomSeed(semente);
  for (long i = 0; i < tamanho; i++) {
    if (i > 0) delay(pausa);
    int cor = random(CORES);
    acender(cor);
    delay(luz);
    apagar(cor);
  }
}

// Com o pull-up, o pino lê HIGH solto e LOW apertado.
bool apertado(int cor) {
  return digitalRead(BOTOES[cor]) == LOW;
}

// Fica aqui até alguém apertar um botão, e devolve a cor.
int esperarBotao() {
  while (true) {
    for (int cor = 0; cor < CORES; cor++) {
      if (apertado(cor)) {
        delay(TREMIDA);
        if (apertado(cor)) return cor;
      }
    }
  }
}

// Só volta quando o botão está solto e parou de tremer.
void esperarSoltar(int cor) {
  int tempoSolto = 0;
  while (tempoSolto < TREMIDA) {
    delay(1);
    tempoSolto++;
    if (apertado(cor)) tempoSolto = 0;
  }
}

void mudarTodos(int nivel) {
  for (int cor = 0; cor < CORES; cor++) {
    digitalWrite(LEDS[cor], nivel);
  }
}

// Três piscadas com o alarme. Depois, só o RESET recomeça.
void fimDeJogo() {
  tone(BUZZER, TOM_DO_ALARME);
  for (int vez = 0; vez < 3; vez++) {
    mudarTodos(HIGH);
    delay(250);
    mudarTodos(LOW);
    delay(250);
  }
  noTone(BUZZER);
  while (true) delay(1000);
}

void conferirJogador() {
  // Quem apertou antes da sua vez precisa soltar primeiro.
  for (int cor = 0; cor < CORES; cor++) {
    if (apertado(cor)) esperarSoltar(cor);
  }

  randomSeed(semente);
  for (long i = 0; i < tamanho; i++) {
    int certa = random(CORES);
    int cor = esperarBotao();
    if (cor != certa) fimDeJogo();
    acender(cor);
    esperarSoltar(cor);
    apagar(cor);
  }
}

// Mistura a semente do jogo anterior com o ruído do pino A0,
// que fica sem fio. Assim cada jogo tem outra sequência.
void sortearSemente() {
  EEPROM.get(0, semente);
  randomSeed(semente + analogRead(A0));
  semente = random(1, 2000000000);
  EEPROM.put(0, semente);
}

// Roda uma vez, ao ligar a placa ou apertar RESET.
void setup() {
  for (int cor = 0; cor < CORES; cor++) {
    pinMode(BOTOES[cor], INPUT_PULLUP);
    pinMode(LEDS[cor], OUTPUT);
  }
  pinMode(BUZZER, OUTPUT);
  sortearSemente();
}

// Roda sem parar. Cada volta é uma rodada, com uma cor a mais.
void loop() {
  delay(800);
  tamanho++;
  mostrarSequencia();
  conferirJogador();
}
